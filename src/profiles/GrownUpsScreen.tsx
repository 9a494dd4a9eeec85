import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../machines/memory/levels.ts';
import { useObservable } from '../lib/observable.ts';
import { changeProfile, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import type { GameCard } from '../match/card.ts';
import { binIcon } from '../ui/icons.ts';
import { LEVEL_ACCENTS, LevelPicture } from '../games/memory/LevelPicture.tsx';
import { Card, Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { Switch } from '../ui/Switch.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { Gate } from './Gate.tsx';
import { text } from './players-text.ts';
import './players.css';

const words = text.grownUps;

/** Back to where the gate was reached from, but never out of the app. */
function goBack(): void {
  if ('navigation' in window && navigation.canGoBack) history.back();
  else location.replace('#/');
}

export function Screen({ player, cards }: ScreenProps): VNode {
  const [gate, setGate] = useState<'asking' | 'passed' | 'closed'>('asking');
  const close = (): void => {
    setGate('closed');
    goBack();
  };
  return (
    <Page title={words.title}>
      {gate === 'asking' && <Gate onPass={() => setGate('passed')} onClose={close} />}
      {gate === 'passed' && <Controls player={player} cards={cards} />}
    </Page>
  );
}

function Controls({ player, cards }: ScreenProps): VNode {
  const everyone = useObservable(profiles) ?? [];
  const [deleting, setDeleting] = useState<Profile | null>(null);
  return (
    <>
      <Card title={words.games}>
        <p class="quiet">{words.gamesNote}</p>
        {cards.map((card) => (
          <GameSwitch key={card.id} card={card} />
        ))}
      </Card>
      <Card title={words.levels}>
        <p class="quiet">{words.levelsNote}</p>
        {everyone.map((profile) => (
          <FixedLevel key={profile.id} profile={profile} />
        ))}
      </Card>
      <Card title={words.profiles}>
        {everyone.map((profile) => (
          <div key={profile.id} class="player-line">
            <Avatar avatar={profile.avatar} />
            <bdi class="clipped">{profile.name}</bdi>
            <Button
              kind="round"
              icon={binIcon}
              label={words.deleteWho(profile.name)}
              onClick={() => setDeleting(profile)}
            />
          </div>
        ))}
      </Card>
      {deleting && (
        <DeleteDialog
          profile={deleting}
          onClose={() => setDeleting(null)}
          onDeleted={() => {
            setDeleting(null);
            // Home shows who is playing now, or welcomes a first player.
            if (deleting.id === player.id) location.replace('#/');
          }}
        />
      )}
    </>
  );
}

function GameSwitch({ card: { id, title, picture } }: { card: GameCard }): VNode {
  const { hiddenGames } = useObservable(settings);
  const others = hiddenGames.filter((hidden) => hidden !== id);
  return (
    <Switch
      on={!hiddenGames.includes(id)}
      onChange={(on) => changeSettings({ hiddenGames: on ? others : [...others, id] })}
    >
      <span class="player-line">
        <Picture src={picture} />
        {title()}
      </span>
    </Switch>
  );
}

function FixedLevel({ profile }: { profile: Profile }): VNode {
  // Shown at once, without waiting for the write.
  const [fixed, setFixed] = useState<Level | 'any'>(
    LEVELS.find((level) => level === profile.fixedLevels.memory) ?? 'any',
  );
  function fix(level: Level | 'any'): void {
    setFixed(level);
    void changeProfile(profile.id, ({ fixedLevels: old }) => {
      const fixedLevels = { ...old };
      if (level === 'any') delete fixedLevels.memory;
      else fixedLevels.memory = level;
      return { fixedLevels };
    });
  }
  const levels = LEVELS.map((level) => ({
    value: level,
    label: words.levelNames[level],
    picture: <LevelPicture level={level} />,
    accent: LEVEL_ACCENTS[level],
  }));
  return (
    <>
      <div class="player-line" aria-hidden="true">
        <Avatar avatar={profile.avatar} />
        <bdi class="clipped">{profile.name}</bdi>
      </div>
      <Chips<Level | 'any'>
        class="fixed-levels"
        legend={words.levelOf(profile.name)}
        hide="legend"
        chips={[{ value: 'any', label: words.anyLevel }, ...levels]}
        value={fixed}
        onChange={fix}
      />
    </>
  );
}
