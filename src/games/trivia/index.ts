import { triviaLogic } from '../../../machines/trivia/logic.ts';
import type { triviaMachine } from '../../../machines/trivia/machine.ts';
import type { TriviaOptions, TriviaState } from '../../../machines/trivia/rules.ts';
import type { Game } from '../../match/game.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board } from './Board.tsx';
import { card } from './card.ts';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';
import './trivia.css';

export const game: Game<TriviaOptions, TriviaState, typeof triviaMachine> = {
  card,
  logic: triviaLogic,
  Setup,
  Board,
  Help: lazy(async () => (await import('./later/Help.tsx')).Help),
  winTune,
};
