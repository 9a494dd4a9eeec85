import { practiceLogic } from '../../../machines/practice/logic.ts';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import type { PracticeOptions, PracticeState } from '../../../machines/practice/state.ts';
import type { Game } from '../../match/game.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board } from './Board.tsx';
import { card } from './card.ts';
import './garden.css';
import './practice.css';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';

export const game: Game<PracticeOptions, PracticeState, typeof practiceMachine> = {
  card,
  logic: practiceLogic,
  Setup,
  Board,
  Help: lazy(async () => (await import('./on-demand.ts')).Help),
  winTune,
};
