import type { VNode } from 'preact';
import type { GameCard } from '../match/card.ts';
import { levelFixedIn } from './describe.ts';
import { onlyName, type GroupProps } from './group.ts';
import { GroupChips } from './GroupChips.tsx';
import { t } from './players-text.ts';

interface FixedLevelProps extends GroupProps {
  card: GameCard;
  hide?: 'legend';
}

/** Nothing, for a game that has no levels. */
export function FixedLevel({ group, change, card, hide }: FixedLevelProps): VNode | null {
  const { levels } = card;
  if (!levels) return null;
  const [game, name] = [card.title(), onlyName(group)];
  const chips = levels.all.map(({ id, name, accent }) => ({
    value: id,
    label: name(),
    picture: <levels.Picture level={id} />,
    accent,
  }));
  // Null leaves the choice to the child.
  const fix = (level: string | null): void =>
    change(group, ({ fixedLevels: { [card.id]: _, ...others } }) => ({
      fixedLevels: level === null ? others : { ...others, [card.id]: level },
    }));
  return (
    <GroupChips<string | null>
      class="fixed-levels"
      legend={name ? t('grownUps.levelOf', { game, name }) : t('grownUps.levels', { game })}
      hide={hide}
      chips={[{ value: null, label: t('grownUps.anyLevel') }, ...chips]}
      values={group.map((profile) => levelFixedIn(card, profile)?.id ?? null)}
      onChange={fix}
    />
  );
}
