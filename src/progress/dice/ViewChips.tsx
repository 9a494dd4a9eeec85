import type { VNode } from 'preact';
import { Chips } from '../../ui/Chips.tsx';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './dice.pictures.json';
import { t } from './text.ts';

const VIEWS = ['faces', 'sums', 'products', 'line'] as const;
export type View = (typeof VIEWS)[number];

/** Two dice, with a sign between them. */
export function Pair({ kind }: { kind: 'sums' | 'products' }): VNode {
  return (
    <span class="dice-pair" dir="ltr" aria-hidden="true">
      <Die face={3} decorative />
      <b>{kind === 'sums' ? '+' : '×'}</b>
      <Die face={4} decorative />
    </span>
  );
}

function pictureOf(view: View): VNode {
  if (view === 'faces') return <Die face={5} decorative />;
  return view === 'line' ? <Picture src={pictures.line} /> : <Pair kind={view} />;
}

export function ViewChips({ value, onChange }: { value: View; onChange: (view: View) => void }): VNode {
  return (
    <Chips
      class="dice-views"
      legend={t('views')}
      hide="legend"
      chips={VIEWS.map((view) => ({ value: view, label: t(`view.${view}`), picture: pictureOf(view) }))}
      value={value}
      onChange={onChange}
    />
  );
}
