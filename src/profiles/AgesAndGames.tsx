import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList, isolated, sentences } from '../i18n/format.ts';
import { useObservable } from '../lib/observable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { GameTile } from '../match/tile.ts';
import { changeProfile } from '../storage/profiles.ts';
import { AGES, type Age, type Profile } from '../storage/schema.ts';
import { settings } from '../storage/settings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { pencilIcon } from '../ui/icons.ts';
import { Picture } from '../ui/Picture.tsx';
import { Switch } from '../ui/Switch.tsx';
import { withAge } from './age.ts';
import { hideForEveryone, withGameHidden } from './choose-games.ts';
import { t } from './players-text.ts';
import { t as formText } from './text.ts';

interface AgesAndGamesProps {
  everyone: Profile[];
  cards: GameTile[];
}

/** An only child's controls stand open. Several children have a line each, under the games for all of them. */
export function AgesAndGames({ everyone, cards }: AgesAndGamesProps): VNode {
  const { hiddenGames } = useObservable(settings);
  const [first] = everyone;
  if (first && everyone.length === 1) return <ChildControls key={first.id} profile={first} cards={cards} />;
  return (
    <>
      {everyone.map((profile) => (
        <ChildLine key={profile.id} profile={profile} cards={cards} />
      ))}
      <fieldset class="game-switches">
        <legend>{t('games.everyone')}</legend>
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
    </>
  );
}

interface ChildProps {
  profile: Profile;
  cards: GameTile[];
}

function describe({ profile, cards }: ChildProps): string {
  const shown = cards.filter((card) => !isHiddenFor(profile, card)).map(({ title }) => title());
  const age = AGES.find((known) => known === profile.age);
  return sentences(
    age !== undefined && t(`games.aged.${age}`),
    shown.length === cards.length
      ? t('games.all')
      : t('games.some', { count: shown.length, games: formatList(shown) }),
  );
}

function ChildLine(props: ChildProps): VNode {
  const { avatar, name } = props.profile;
  const [isOpen, setOpen] = useState(false);
  const title = t('games.of', { name: isolated(name) });
  return (
    <>
      <div class="player-line">
        <Avatar avatar={avatar} />
        <span class="player-setting">
          <bdi class="clipped">{name}</bdi>
          <small>{describe(props)}</small>
        </span>
        <Button kind="round" icon={pencilIcon} label={title} onClick={() => setOpen(true)} />
      </div>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ChildControls {...props} />
        </Dialog>
      )}
    </>
  );
}

function ChildControls({ profile: stored, cards }: ChildProps): VNode {
  // Shown at once, without waiting for the write.
  const [unsaved, setUnsaved] = useState<Profile>();
  const profile = unsaved ?? stored;
  const isUnderFive = profile.age === 'under-5';

  function set(change: (profile: Profile) => Partial<Profile>): void {
    const next = { ...profile, ...change(profile) };
    setUnsaved(next);
    void changeProfile(profile.id, change).then(() =>
      setUnsaved((last) => (last === next ? undefined : last)),
    );
  }

  return (
    <>
      <Chips<Age | undefined>
        class="ages"
        legend={t('games.ageOf', { name: isolated(profile.name) })}
        chips={[...AGES, undefined].map((value) => ({ value, label: formText(`age.${value ?? 'none'}`) }))}
        value={profile.age}
        onChange={(age) => set((old) => withAge(old, age))}
      />
      <p class="quiet">{t(isUnderFive ? 'games.underFiveNote' : 'games.ageNote')}</p>
      <fieldset class="game-switches">
        <legend>{t('games.toShow')}</legend>
        {cards.map((card) =>
          isUnderFive && card.underFives === 'never' ? (
            <p key={card.id} class="player-line barred-game">
              <Picture src={card.picture} />
              {t('games.barred', { game: card.title() })}
            </p>
          ) : (
            <GameSwitch
              key={card.id}
              card={card}
              on={!isHiddenFor(profile, card)}
              onChange={(on) => set((old) => withGameHidden(old, card.id, !on))}
            />
          ),
        )}
        <p class="quiet">{t('games.recordsKept')}</p>
      </fieldset>
    </>
  );
}

interface GameSwitchProps {
  card: GameTile;
  on: boolean;
  onChange: (on: boolean) => void;
}

function GameSwitch({ card: { title, picture }, on, onChange }: GameSwitchProps): VNode {
  return (
    <Switch on={on} onChange={onChange}>
      <span class="player-line">
        <Picture src={picture} />
        {title()}
      </span>
    </Switch>
  );
}
