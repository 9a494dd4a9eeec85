import type { ComponentType } from 'preact';
import { observable } from '../lib/observable.ts';
import { own } from '../lib/records.ts';
import { launchRoute } from '../match/activity.ts';
import type { GameCard } from '../match/card.ts';
import type { AnyGame } from '../match/game.ts';
import { settings } from '../storage/settings.ts';
import type { ScreenProps } from '../match/screen.ts';
import { lazy } from '../ui/lazy.tsx';
import { CARDS } from './cards.ts';

export type ScreenLoader = () => Promise<{ Screen: ComponentType<ScreenProps> }>;

const GAMES = import.meta.glob<{ game: AnyGame }>('../games/*/index.ts');

const GameRecord = lazy(async () => (await import('../progress/GameRecord.tsx')).GameRecord);

function gameLoader(card: GameCard): ScreenLoader {
  const loadGame = own(GAMES, `../games/${card.id}/index.ts`);
  if (!loadGame) throw new Error(`The card "${card.id}" is not in a folder of that name with an index.ts`);
  return async () => {
    const [{ GameScreen }, { game }] = await Promise.all([import('../match/GameScreen.tsx'), loadGame()]);
    return {
      Screen: (props) => (
        <GameScreen
          {...props}
          game={game}
          card={card}
          record={<GameRecord card={card} player={props.player} />}
        />
      ),
    };
  };
}

export const SCREENS = new Map<string, ScreenLoader>([
  ...CARDS.map((card): [string, ScreenLoader] => [card.id, gameLoader(card)]),
  ['stats', () => import('../progress/ProgressScreen.tsx')],
  ['decks', () => import('../decks/DecksScreen.tsx')],
  ['players', () => import('../profiles/PlayersScreen.tsx')],
  ['grown-ups', () => import('../profiles/GrownUpsScreen.tsx')],
  ['settings', () => import('./pages/SettingsScreen.tsx')],
  ['about', () => import('./pages/AboutScreen.tsx')],
]);

/** The word after `#/`; empty for home. */
export const route = observable('');

export function followRoute(): void {
  const update = (): void => {
    const [word = ''] = location.hash.replace(/^#\/?/, '').split(/[/?]/);
    const isHidden = CARDS.some(({ id }) => id === word) && settings.get().hiddenGames.includes(word);
    const isOpen = SCREENS.has(word) && !isHidden;
    // An unknown or hidden route goes home, and leaves no trap for the Back button.
    if (word && !isOpen) history.replaceState(null, '', '#/');
    route.set(isOpen ? word : '');
  };
  update();
  launchRoute.set(route.get());
  addEventListener('hashchange', update);
  settings.watch(update);
}
