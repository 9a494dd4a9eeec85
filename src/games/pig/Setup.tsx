import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { LEVELS } from '../../../machines/pig/bot.ts';
import { GOALS, type PigOptions } from '../../../machines/pig/rules.ts';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import type { SetupProps } from '../../match/game.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { named } from '../../match/seating.ts';
import { SetupForm, StartsAtOnce } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { CHOICES_BY_AGE, choicesSchema, levelFrom, RIVALS, seatsFrom } from './choices.ts';
import { ExtraSeats } from './ExtraSeats.tsx';
import { Pig } from './Pig.tsx';
import pictures from './pig.pictures.json';
import { t } from './text.ts';

export function Setup({ player, start }: SetupProps<PigOptions>): VNode {
  const [remembered, choose] = useChoices(player, 'pig', choicesSchema, CHOICES_BY_AGE);
  // A setup that nobody sees seats nobody extra.
  const choices = useContext(StartsAtOnce) ? { ...remembered, extras: [] } : remembered;
  const { opponent, friendId, goal, coach, extras } = choices;
  const seats = seatsFrom(player, choices);
  const isDuel = extras.length === 0;
  // Seats that are remembered from last time are never folded away.
  const [beganCrowded] = useState(!isDuel);
  const names = formatList(named(seats).map(({ name }) => isolated(name)));
  const robots = named(seats).filter(({ kind }) => kind === 'computer');

  const strength = robots[0] && (
    <Chips
      legend={t('setup.strength', { robots: robots.length, name: robots[0].name })}
      chips={LEVELS.map((value) => {
        const disabled = value === 'perfect' && !isDuel;
        const note = disabled ? t('setup.twoOnly') : undefined;
        return {
          value,
          label: t(`level.${value}`),
          picture: <Picture src={pictures[value]} />,
          disabled,
          note,
        };
      })}
      value={levelFrom(choices)}
      onChange={(level) => choose({ level })}
    />
  );

  const extraSeats = (
    <>
      <ExtraSeats player={player} seats={seats} onChange={(chosen) => choose({ extras: chosen })} />
      {opponent === 'friend' && strength}
    </>
  );

  return (
    <SetupForm
      class="pig-setup"
      hero={
        <span class="pig-hero">
          <Die face={6} decorative />
          <Pig mood="delighted" />
          <Die face={1} decorative />
        </span>
      }
      lead={t('setup.lead')}
      summary={isDuel ? undefined : t('setup.crowd', { count: seats.length, names })}
      onStart={() => start({ goal, coach: coach && isDuel }, seats)}
      more={
        <>
          {!beganCrowded && extraSeats}
          {isDuel ? (
            <Switch on={coach} onChange={(on) => choose({ coach: on })}>
              {t('setup.coach')}
            </Switch>
          ) : (
            <p class="quiet">{t('setup.coachNeedsTwo')}</p>
          )}
        </>
      }
    >
      <OpponentChips
        among={RIVALS}
        value={opponent}
        onChange={(chosen) =>
          choose(chosen === 'computer' ? { opponent: chosen, extras: [] } : { opponent: chosen })
        }
      />
      {opponent === 'computer' ? (
        strength
      ) : (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
      {beganCrowded && extraSeats}
      <Chips
        class="pig-goals"
        legend={t('setup.goal')}
        chips={GOALS.map((value) => ({ value, label: formatNumber(value) }))}
        value={goal}
        onChange={(chosen) => choose({ goal: chosen })}
      />
    </SetupForm>
  );
}
