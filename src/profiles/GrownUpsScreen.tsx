import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList } from '../i18n/format.ts';
import { isolated } from '../i18n/isolate.ts';
import { groupBy } from '../lib/group-by.ts';
import type { GameCard } from '../match/card.ts';
import type { ScreenProps } from '../match/screen.ts';
import { areMany } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { binIcon } from '../ui/grown-up-icons.ts';
import { Card, Page } from '../ui/Page.tsx';
import { AgesAndGames, GamesForEveryone } from './AgesAndGames.tsx';
import { BehindGate } from './BehindGate.tsx';
import { ChildLine } from './ChildLine.tsx';
import { ClassCard } from './ClassCard.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { describeAll, describeTables } from './describe.ts';
import { FixedLevel } from './FixedLevel.tsx';
import { useEveryone, type GroupProps } from './group.ts';
import { t } from './players-text.ts';
import './players.css';
import { SetSeveral } from './SetSeveral.tsx';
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

type ControlsProps = GroupProps & { cards: GameCard[] };

function Controls({ player, cards }: ScreenProps): VNode {
  const everyone = { ...useEveryone(), cards };
  const { group } = everyone;
  const classCard = <ClassCard key="class" {...everyone} />;
  return (
    <>
      {group.length > 1 && classCard}
      {areMany(group) ? <ForMany {...everyone} /> : <ForFew {...everyone} />}
      <Deleting everyone={group} player={player} />
      {group.length === 1 && classCard}
    </>
  );
}

/** A card for each kind of setting, with every child in it. */
function ForFew({ group, change, cards }: ControlsProps): VNode {
  const teachers = cards.filter(({ teaches }) => teaches.includes('facts'));
  return (
    <>
      <Card title={t('games.title')}>
        <AgesAndGames group={group} change={change} cards={cards} />
      </Card>
      <Card title={t('tables.title')}>
        <p class="quiet">{t('tables.note', { games: formatList(teachers.map(({ title }) => title())) })}</p>
        {group.map((profile) => (
          <ChildLine
            key={profile.id}
            profile={profile}
            summary={describeTables(profile, t('tables.free'))}
            title={t('tables.of', { name: isolated(profile.name) })}
          >
            <TimesTablesControls group={[profile]} change={change} />
          </ChildLine>
        ))}
      </Card>
      {cards.map(
        (card) =>
          card.levels && (
            <Card key={card.id} title={t('grownUps.levels', { game: card.title() })}>
              <p class="quiet">{t('grownUps.levelsNote')}</p>
              {group.map((profile) => (
                <div key={profile.id} class="stack">
                  <div class="player-line" aria-hidden="true">
                    <Avatar avatar={profile.avatar} />
                    <bdi class="clipped">{profile.name}</bdi>
                  </div>
                  <FixedLevel group={[profile]} change={change} card={card} hide="legend" />
                </div>
              ))}
            </Card>
          ),
      )}
    </>
  );
}

/** One set of controls for whoever is chosen. Children who are set alike share a line. */
function ForMany({ group, change, cards }: ControlsProps): VNode {
  const alike = [...groupBy(group, (profile) => describeAll(profile, cards))];
  return (
    <>
      <Card title={t('several.forMany')}>
        <SetSeveral group={group} change={change} cards={cards} />
      </Card>
      <Card title={t('glance.title')}>
        <ul class="stack set-alike">
          {alike.map(([summary, children]) => (
            <li key={summary}>
              <b>
                {alike.length === 1
                  ? t('glance.everyone')
                  : formatList(children.map(({ name }) => isolated(name)))}
              </b>
              <small>{summary}</small>
            </li>
          ))}
        </ul>
      </Card>
      <Card title={t('games.everyone')}>
        <GamesForEveryone cards={cards} hide="legend" />
      </Card>
    </>
  );
}

function Deleting({ everyone, player }: { everyone: Profile[]; player: Profile }): VNode {
  const [deleting, setDeleting] = useState<Profile | null>(null);
  const lines = everyone.map((profile) => (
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
  ));
  return (
    <>
      <Card title={t('grownUps.profiles')}>
        {areMany(everyone) ? (
          <details class="players-fold">
            <summary>{t('grownUps.showAll', { count: everyone.length })}</summary>
            <div class="stack">{lines}</div>
          </details>
        ) : (
          lines
        )}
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
