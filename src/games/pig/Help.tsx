import type { VNode } from 'preact';
import { HowTo } from '../../match/HowTo.tsx';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Pig } from './Pig.tsx';
import pictures from './pig.pictures.json';
import { t } from './text.ts';

const STEPS = ['roll', 'one', 'hold', 'win', 'coach'] as const;

export function Help(): VNode {
  const illustrations = [
    <span class="pig-sample">
      <Die face={4} decorative />+<Die face={6} decorative />
    </span>,
    <span class="pig-sample">
      <Die face={1} decorative />
      <Pig mood="dismayed" />
    </span>,
    <span class="pig-sample">
      <i class="pig-solid" />
      <i class="pig-striped" />
    </span>,
    <span class="pig-sample">
      <i class="pig-solid" />
      <i class="pig-finish" />
    </span>,
    <Picture src={pictures.coach} />,
  ];
  return <HowTo steps={STEPS.map((step) => t(`help.${step}`))} illustrations={illustrations} />;
}
