import { stakeLogic } from '../../../machines/stake/logic.ts';
import type { stakeMachine } from '../../../machines/stake/machine.ts';
import type { StakeOptions, StakeState } from '../../../machines/stake/rules.ts';
import type { Game } from '../../match/game.ts';
import { Board } from './Board.tsx';
import { card } from './card.ts';
import { Help } from './Help.tsx';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';
import './stake.css';
import './stall.css';

export const game: Game<StakeOptions, StakeState, typeof stakeMachine> = {
  card,
  logic: stakeLogic,
  Setup,
  Board,
  Help,
  winTune,
};
