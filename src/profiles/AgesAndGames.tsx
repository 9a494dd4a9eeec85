import type { VNode } from 'preact';
import { isolated } from '../i18n/isolate.ts';
import { useObservable } from '../lib/useObservable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { GameTile } from '../match/tile.ts';
import { AGES } from '../storage/schema.ts';
import { settings } from '../storage/settings.ts';
import { Picture } from '../ui/Picture.tsx';
import { Switch } from '../ui/Switch.tsx';
import { ageChips } from './age-chips.ts';
import { withAge } from './age.ts';
import { ChildLine } from './ChildLine.tsx';
import { hideForEveryone, withGameHidden } from './choose-games.ts';
import { describeAgeAndGames } from './describe.ts';
import { onlyName, type GroupProps } from './group.ts';
import { GroupChips } from './GroupChips.tsx';
import { t } from './players-text.ts';
import './roster.css';

interface AgesAndGamesProps extends GroupProps {
  cards: GameTile[];
}

/** An only child's controls stand open. Several children have a line each, under the games for all of them. */
export function AgesAndGames({ group, ...rest }: AgesAndGamesProps): VNode {
  if (group.length === 1) return <AgeAndGameControls group={group} {...rest} />;
  return (
    <>
      {group.map((profile) => (
        <ChildLine
          key={profile.id}
          profile={profile}
          summary={describeAgeAndGames(profile, rest.cards)}
          title={t('games.of', { name: isolated(profile.name) })}
        >
          <AgeAndGameControls group={[profile]} {...rest} />
        </ChildLine>
      ))}
      <GamesForEveryone cards={rest.cards} />
    </>
  );
}

export function GamesForEveryone({ cards, hide }: { cards: GameTile[]; hide?: 'legend' }): VNode {
  const { hiddenGames } = useObservable(settings);
  return (
    <fieldset class="game-switches">
      <legend class={hide && 'unseen'}>{t('games.everyone')}</legend>
      <p class="quiet">{t('games.everyoneNote')}</p>
      {cards.map((card) => (
        <GameSwitch
          key={card.id}
          card={card}
          on={!hiddenGames.includes(card.id)}
          onChange={(on) => void hideForEveryone(card.id, !on)}
        />
      ))}
    </fieldset>
  );
}

export function AgeAndGameControls({ group, change, cards }: AgesAndGamesProps): VNode {
  const name = onlyName(group);
  const areUnderFive = group.every(({ age }) => age === 'under-5');
  return (
    <>
      <GroupChips
        class="ages"
        legend={name ? t('games.ageOf', { name }) : t('several.age')}
        chips={ageChips()}
        values={group.map(({ age }) => AGES.find((known) => known === age) ?? null)}
        onChange={(age) => change(group, (old) => withAge(old, age ?? undefined))}
      />
      <p class="quiet">{t(areUnderFive ? 'games.underFiveNote' : 'games.ageNote')}</p>
      <fieldset class="game-switches">
        <legend>{t('games.toShow')}</legend>
        {cards.map((card) => (
          <GroupGame key={card.id} card={card} group={group} change={change} />
        ))}
        <p class="quiet">{t('games.recordsKept')}</p>
      </fieldset>
    </>
  );
}

/** The switch passes over those who are too young for the game. */
function GroupGame({ card, group, change }: GroupProps & { card: GameTile }): VNode {
  const oldEnough = group.filter(({ age }) => age !== 'under-5' || card.underFives !== 'never');
  const barred = t('games.barred', { game: card.title() });
  if (oldEnough.length === 0) {
    return (
      <p class="player-line barred-game">
        <Picture src={card.picture} />
        {barred}
      </p>
    );
  }
  const count = oldEnough.filter((profile) => !isHiddenFor(profile, card)).length;
  const isMixed = count > 0 && count < oldEnough.length;
  return (
    <div class={isMixed ? 'mixed-switch' : undefined}>
      <GameSwitch
        card={card}
        on={count === oldEnough.length}
        note={isMixed && t('several.shownTo', { count, total: group.length })}
        onChange={(on) => change(oldEnough, (old) => withGameHidden(old, card.id, !on))}
      />
      {oldEnough.length < group.length && <small>{barred}</small>}
    </div>
  );
}

interface GameSwitchProps {
  card: GameTile;
  on: boolean;
  note?: string | false;
  onChange: (on: boolean) => void;
}

function GameSwitch({ card: { title, picture }, on, note, onChange }: GameSwitchProps): VNode {
  return (
    <Switch on={on} onChange={onChange}>
      <span class="player-line">
        <Picture src={picture} />
        <span class="player-setting">
          {title()}
          {note && <small>{note}</small>}
        </span>
      </span>
    </Switch>
  );
}
