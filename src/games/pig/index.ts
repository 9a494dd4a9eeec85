import { pigLogic } from '../../../machines/pig/logic.ts';
import type { pigMachine } from '../../../machines/pig/machine.ts';
import type { PigOptions, PigState } from '../../../machines/pig/rules.ts';
import type { Game } from '../../match/game.ts';
import { Board } from './Board.tsx';
import { card } from './card.ts';
import { Help } from './Help.tsx';
import './pig.css';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';

export const game: Game<PigOptions, PigState, typeof pigMachine> = {
  card,
  logic: pigLogic,
  Setup,
  Board,
  Help,
  winTune,
};
