import type { ComponentType } from 'preact';
import type { GameId } from '../../machines/shared/game.ts';
import { observable } from '../lib/observable.ts';
import { launchRoute } from '../match/activity.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { currentPlayer, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { settings } from '../storage/settings.ts';
import type { ScreenProps } from '../match/screen.ts';
import { lazy, optional } from '../ui/lazy.tsx';
import { loadGame } from './games.ts';
import { TILES } from './tiles.ts';

export type ScreenLoader = () => Promise<ComponentType<{ player: Profile }>>;

const GameRecord = lazy(async () => (await import('../progress/GameRecord.tsx')).GameRecord);

const loadToys = (): Promise<typeof import('./toys.tsx')> => import('./toys.tsx');

export const HomeToys = optional(async () => (await loadToys()).HomeToys);
export const HomeTasks = optional(async () => (await import('./tasks.tsx')).HomeTasks);

function gameLoader(id: GameId): ScreenLoader {
  const EndingPart = optional(async () => (await import('./ending.tsx')).endingPartFor(id));
  return async () => {
    const [{ GameScreen }, game] = await Promise.all([import('../match/GameScreen.tsx'), loadGame(id)]);
    return ({ player }) => (
      <GameScreen
        player={player}
        tiles={TILES}
        game={game}
        record={<GameRecord card={game.card} player={player} />}
        EndingPart={EndingPart}
      />
    );
  };
}

function pageLoader(loadPage: () => Promise<{ Screen: ComponentType<ScreenProps> }>): ScreenLoader {
  return async () => {
    const [{ Screen }, { CARDS }] = await Promise.all([loadPage(), import('./cards.ts')]);
    return ({ player }) => <Screen player={player} cards={CARDS} />;
  };
}

export const SCREENS = new Map<string, ScreenLoader>([
  ...TILES.map(({ id }): [string, ScreenLoader] => [id, gameLoader(id)]),
  ['stats', pageLoader(() => import('../progress/ProgressScreen.tsx'))],
  ['dice', pageLoader(() => import('../progress/DiceScreen.tsx'))],
  ['toys', async () => (await loadToys()).ToyBoxScreen],
  ['decks', pageLoader(() => import('../decks/DecksScreen.tsx'))],
  ['players', pageLoader(() => import('./players.tsx'))],
  ['grown-ups', pageLoader(() => import('../profiles/GrownUpsScreen.tsx'))],
  ['class', pageLoader(() => import('./class.tsx'))],
  ['scan', pageLoader(() => import('./scan.tsx'))],
  ['settings', pageLoader(() => import('./pages/SettingsScreen.tsx'))],
  ['about', pageLoader(() => import('./pages/AboutScreen.tsx'))],
]);

/** The word after `#/`; empty for home. */
export const route = observable('');

export function followRoute(): void {
  const update = (): void => {
    const [word = ''] = location.hash.replace(/^#\/?/, '').split(/[/?]/);
    // No screen is drawn until the player is known.
    const player = currentPlayer();
    const isHidden = player && TILES.some((tile) => tile.id === word && isHiddenFor(player, tile));
    const isOpen = SCREENS.has(word) && !isHidden;
    // An unknown or hidden route goes home, and leaves no trap for the Back button.
    if (word && !isOpen) history.replaceState(null, '', '#/');
    route.set(isOpen ? word : '');
  };
  update();
  launchRoute.set(route.get());
  addEventListener('hashchange', update);
  settings.watch(update);
  profiles.watch(update);
}
