import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList, isolated } from '../i18n/format.ts';
import { useObservable } from '../lib/observable.ts';
import { own } from '../lib/records.ts';
import { changeProfile, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import type { GameCard, Levels } from '../match/card.ts';
import { binIcon } from '../ui/icons.ts';
import { Card, Page } from '../ui/Page.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { AgesAndGames } from './AgesAndGames.tsx';
import { BehindGate } from './BehindGate.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { t } from './players-text.ts';
import './players.css';
import { TimesTablesControls } from './TimesTablesControls.tsx';

export function Screen({ player, cards }: ScreenProps): VNode {
  return (
    <BehindGate title={t('grownUps.title')} player={player} keepsOut="every-child">
      <Page title={t('grownUps.title')}>
        <Controls player={player} cards={cards} />
      </Page>
    </BehindGate>
  );
}

function Controls({ player, cards }: ScreenProps): VNode {
  const everyone = useObservable(profiles) ?? [];
  const teachers = cards.filter(({ teaches }) => teaches.includes('facts'));
  const [deleting, setDeleting] = useState<Profile | null>(null);
  return (
    <>
      <Card title={t('games.title')}>
        <AgesAndGames everyone={everyone} cards={cards} />
      </Card>
      <Card title={t('tables.title')}>
        <p class="quiet">{t('tables.note', { games: formatList(teachers.map(({ title }) => title())) })}</p>
        {everyone.map((profile) => (
          <TimesTablesControls key={profile.id} profile={profile} />
        ))}
      </Card>
      {cards.map(
        (card) =>
          card.levels && (
            <Card key={card.id} title={t('grownUps.levels', { game: card.title() })}>
              <p class="quiet">{t('grownUps.levelsNote')}</p>
              {everyone.map((profile) => (
                <FixedLevel key={profile.id} profile={profile} card={card} levels={card.levels as Levels} />
              ))}
            </Card>
          ),
      )}
      <Card title={t('grownUps.profiles')}>
        {everyone.map((profile) => (
          <div key={profile.id} class="player-line">
            <Avatar avatar={profile.avatar} />
            <bdi class="clipped">{profile.name}</bdi>
            <Button
              kind="round"
              icon={binIcon}
              label={t('grownUps.deleteWho', { name: isolated(profile.name) })}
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

interface FixedLevelProps {
  profile: Profile;
  card: GameCard;
  levels: Levels;
}

function FixedLevel({ profile, card, levels }: FixedLevelProps): VNode {
  // Shown at once, without waiting for the write. Null leaves the choice to the child.
  const [fixed, setFixed] = useState(
    levels.all.find(({ id }) => id === own(profile.fixedLevels, card.id))?.id ?? null,
  );
  function fix(level: string | null): void {
    setFixed(level);
    void changeProfile(profile.id, ({ fixedLevels: { [card.id]: _, ...others } }) => ({
      fixedLevels: level === null ? others : { ...others, [card.id]: level },
    }));
  }
  const chips = levels.all.map(({ id, name, accent }) => ({
    value: id,
    label: name(),
    picture: <levels.Picture level={id} />,
    accent,
  }));
  return (
    <>
      <div class="player-line" aria-hidden="true">
        <Avatar avatar={profile.avatar} />
        <bdi class="clipped">{profile.name}</bdi>
      </div>
      <Chips<string | null>
        class="fixed-levels"
        legend={t('grownUps.levelOf', { game: card.title(), name: isolated(profile.name) })}
        hide="legend"
        chips={[{ value: null, label: t('grownUps.anyLevel') }, ...chips]}
        value={fixed}
        onChange={fix}
      />
    </>
  );
}
