import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { isolated } from '../i18n/isolate.ts';
import { useObservable } from '../lib/useObservable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { GameTile } from '../match/tile.ts';
import { playerKey } from '../storage/schema.ts';
import { changeSettings } from '../storage/settings.ts';
import { listUnfinished } from '../storage/unfinished.ts';
import { useStored } from '../storage/useStored.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { moonIcon, playIcon, settingsIcon, sunIcon } from '../ui/icons.ts';
import { MuteButton } from '../ui/MuteButton.tsx';
import { Picture } from '../ui/Picture.tsx';
import { t as uiText } from '../ui/text.ts';
import { theme } from '../ui/theme.ts';
import type { Greeting } from './greeting.ts';
import './home.css';
import pictures from './home.pictures.json';
import type { ShelvesProps } from './Shelves.tsx';
import { t } from './text.ts';

function ThemeButton(): VNode {
  const other = useObservable(theme) === 'dark' ? 'light' : 'dark';
  return (
    <Button
      kind="round"
      icon={other === 'dark' ? moonIcon : sunIcon}
      label={t(`toTheme.${other}`)}
      onClick={() => changeSettings({ theme: other })}
    />
  );
}

interface HomeProps {
  player?: Greeting;
  tiles: GameTile[];
  /** What stands on the shelves. It is fetched only for a player who has results. */
  Toys: ComponentType<ShelvesProps>;
  /** The work that waits for the player. It is fetched only while a task is open. */
  tasks?: ComponentChildren;
  /** The small print. */
  children: ComponentChildren;
}

export function Home({ player, tiles: all, Toys, tasks, children }: HomeProps): VNode {
  const tiles = all.filter((tile) => !isHiddenFor(player, tile));
  const playerId = player?.id ?? '';
  const unfinished = useStored(['saves', 'setAside'], (tables) => listUnfinished(tables, playerId), [
    playerId,
  ]);
  const hasPlayed = useStored(
    ['totals'],
    async (tables) => (await tables.list('totals', { prefix: playerKey(playerId, ''), limit: 1 })).length > 0,
    [playerId],
  );
  // A database that was too full to upgrade has no such store.
  const allTasks = useStored(['tasks'], (tables) => tables.list('tasks').catch(() => []), []);
  const noToys = (
    <>
      <ul aria-label={t('toys')} />
      {hasPlayed !== undefined && (
        <p class="shelf-note">
          <Picture src={pictures.parcel} />
          {t('noToys')}
        </p>
      )}
    </>
  );

  return (
    <div class="home">
      <header class="bar">
        {player && (
          <a
            class="button who"
            href="#/players"
            aria-label={t('changePlayer', { name: isolated(player.name) })}
          >
            <Avatar avatar={player.avatar} />
            <bdi class="clipped">{player.name}</bdi>
          </a>
        )}
        <ThemeButton />
        <Button kind="round" icon={settingsIcon} label={t('settings')} href="#/settings" />
        <MuteButton />
      </header>
      <main>
        <div class="wall">
          {allTasks?.some(([, task]) => !task.closedAt) && tasks}
          <h1>{uiText('appName')}</h1>
          <div class="shelves">
            {player && hasPlayed ? (
              <Toys key={playerId} player={player}>
                {noToys}
              </Toys>
            ) : (
              noToys
            )}
          </div>
        </div>
        <nav class="tiles" aria-label={t('games')} data-count={tiles.length}>
          {tiles.length === 0 && (
            <div class="no-games">
              <p>{t('allHidden')}</p>
              <Button href="#/grown-ups">{t('grownUps')}</Button>
            </div>
          )}
          {tiles.map(({ id, title, tagline, picture, accent }) => (
            <a key={id} class="tile pressable" href={`#/${id}`} data-accent={accent}>
              <span class="tile-picture">
                <Picture src={picture} />
              </span>
              <b>{title()}</b>
              <span class="tile-line">{tagline()}</span>
              {unfinished?.some(({ game }) => game === id) && (
                <span class="tile-badge">
                  <Icon path={playIcon} />
                  {t('waiting')}
                </span>
              )}
            </a>
          ))}
        </nav>
        <div class="home-links">
          <Button href="#/toys">
            <span class="picture toy-box-picture" />
            {t('toyBox')}
          </Button>
          {tiles.some(({ hasDice }) => hasDice) && (
            <Button href="#/dice">
              <Picture src={pictures.dice} />
              {t('dice')}
            </Button>
          )}
          <Button href="#/stats">
            <Picture src={pictures.stats} />
            {t('progress')}
          </Button>
        </div>
      </main>
      <footer>{children}</footer>
    </div>
  );
}
