import { arrayLogic } from '../../../machines/array/logic.ts';
import type { arrayMachine } from '../../../machines/array/machine.ts';
import type { ArrayOptions, ArrayState } from '../../../machines/array/state.ts';
import type { Game } from '../../match/game.ts';
import './array.css';
import { Board } from './Board.tsx';
import { card } from './card.ts';
import { Help } from './Help.tsx';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';

export const game: Game<ArrayOptions, ArrayState, typeof arrayMachine> = {
  card,
  logic: arrayLogic,
  Setup,
  Board,
  Help,
  winTune,
  showsRecordBeside: true,
};
