import type { VNode } from 'preact';
import { BANK, CHOICES, OPENING_BALANCE } from '../../../machines/stake/rules.ts';
import { sentences } from '../../i18n/format.ts';
import { HowTo } from '../../match/HowTo.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { changeLabel, howOften } from './labels.ts';
import { OddsPicture, OddsTable } from './Odds.tsx';
import { Pile } from './Pile.tsx';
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
    <Pile balance={OPENING_BALANCE} />,
    sample([3, 3, 3, 5], 9),
    sample([1, 2, 4, 6], -9),
    <OddsPicture alike={CHOICES[0]} />,
    <Picture src={pictures.win} />,
  ];
  const steps = STEPS.map((step) =>
    sentences(
      step === 'odds' && howOften('wins', CHOICES[0]),
      t(`help.${step}`, { coins: OPENING_BALANCE, bank: BANK }),
    ),
  );
  return (
    <>
      <HowTo steps={steps} illustrations={illustrations} />
      <OddsTable />
    </>
  );
}
