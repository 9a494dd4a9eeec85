import type { ComponentChildren, VNode } from 'preact';
import { isolated } from '../i18n/format.ts';
import { useObservable } from '../lib/observable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { GameTile } from '../match/tile.ts';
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
  /** The small print. */
  children: ComponentChildren;
}

export function Home({ player, tiles: all, children }: HomeProps): VNode {
  const shown = all.filter((tile) => !isHiddenFor(player, tile));
  const tiles = shown.filter(({ isRevision }) => !isRevision);
  const playerId = player?.id ?? '';
  const unfinished = useStored(['saves', 'setAside'], (tables) => listUnfinished(tables, playerId), [
    playerId,
  ]);
  const waitingLine = (id: string): VNode | false | undefined =>
    unfinished?.some(({ game }) => game === id) && (
      <span class="tile-line waiting">
        <Icon path={playIcon} />
        {t('waiting')}
      </span>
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
        <h1>{uiText('appName')}</h1>
        <nav class="tiles" aria-label={t('games')}>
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
              <span>
                <b>{title()}</b>
                {waitingLine(id) || <span class="tile-line">{tagline()}</span>}
              </span>
            </a>
          ))}
        </nav>
        <div class="home-links">
          {shown
            .filter(({ isRevision }) => isRevision)
            .map(({ id, title, picture }) => (
              <Button key={id} href={`#/${id}`}>
                <Picture src={picture} />
                <span>
                  {title()}
                  {waitingLine(id)}
                </span>
              </Button>
            ))}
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
