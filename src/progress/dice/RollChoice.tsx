import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../machines/shared/game.ts';
import type { GameCard } from '../../match/card.ts';
import type { Profile } from '../../storage/schema.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { Picture } from '../../ui/Picture.tsx';
import { ALL_GAMES } from '../../storage/results.ts';
import pictures from './dice.pictures.json';
import { SPANS, type Span } from './real-rolls.ts';
import { t } from './text.ts';

export interface Choice {
  who: 'player' | 'family';
  /** Or `ALL_GAMES`. */
  game: GameId;
  span: Span;
}

interface RollChoiceProps {
  player: Profile;
  hasFamily: boolean;
  cards: GameCard[];
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** Says whose rolls are on show, and opens the choices. */
export function RollChoice({ player, hasFamily, cards, value, onChange }: RollChoiceProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const whose = {
    player: { value: 'player', label: player.name, picture: <Avatar avatar={player.avatar} /> },
    family: { value: 'family', label: t('family'), picture: <Picture src={pictures.family} /> },
  } as const;
  const games = [
    { value: ALL_GAMES, label: t('allGames'), picture: <Picture src={pictures.anyGame} /> },
    ...cards.map(({ id, title, picture, accent }) => ({
      value: id,
      label: title(),
      accent,
      picture: <Picture src={picture} />,
    })),
  ];
  return (
    <>
      <Button class="dice-choice" onClick={() => setOpen(true)}>
        {whose[value.who].picture}
        <span class="dice-chosen">
          <bdi class="clipped">{whose[value.who].label}</bdi>{' '}
          <small>
            {games.find((game) => game.value === value.game)?.label} · {t(`span.${value.span}`)}
          </small>
        </span>{' '}
        <small>{t('change')}</small>
      </Button>
      {isOpen && (
        <Dialog class="dice-choices" title={t('choose')} onClose={() => setOpen(false)}>
          {hasFamily && (
            <Chips<Choice['who']>
              legend={t('choose.who')}
              chips={Object.values(whose)}
              value={value.who}
              onChange={(who) => onChange({ ...value, who })}
            />
          )}
          {cards.length > 1 && (
            <Chips
              legend={t('choose.game')}
              chips={games}
              value={value.game}
              onChange={(game) => onChange({ ...value, game })}
            />
          )}
          <Chips
            legend={t('choose.span')}
            chips={SPANS.map((span) => ({ value: span, label: t(`span.${span}`) }))}
            value={value.span}
            onChange={(span) => onChange({ ...value, span })}
          />
          <Button kind="primary" icon={checkIcon} onClick={() => setOpen(false)}>
            {t('choose.done')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
