import type { VNode } from 'preact';
import { BANK, OPENING_BALANCE } from '../../../machines/stake/rules.ts';
import { HowTo } from '../../match/HowTo.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { changeLabel } from './labels.ts';
import { SmallDice } from './SmallDice.tsx';
import pictures from './stake.pictures.json';
import { t } from './text.ts';

const STEPS = ['wallet', 'win', 'lose', 'odds', 'end'] as const;

export function Help(): VNode {
  const sample = (faces: number[], change: number): VNode => (
    <b class="stake-sample">
      <SmallDice faces={faces} />
      {changeLabel(change)}
    </b>
  );
  const illustrations = [
    <Picture src={pictures.coin} />,
    sample([3, 3, 3, 5], 9),
    sample([1, 2, 4, 6], -9),
    <Picture src={pictures.scales} />,
    <Picture src={pictures.purse} />,
  ];
  const steps = STEPS.map((step) => t(`help.${step}`, { coins: OPENING_BALANCE, bank: BANK }));
  return <HowTo steps={steps} illustrations={illustrations} />;
}
