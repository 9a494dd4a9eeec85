import { memoryLogic } from '../../../machines/memory/logic.ts';
import type { memoryMachine } from '../../../machines/memory/machine.ts';
import type { MemoryOptions, MemoryState } from '../../../machines/memory/rules.ts';
import { settingValue } from '../../match/game-setting.ts';
import type { Game } from '../../match/game.ts';
import { Board } from './Board.tsx';
import { card, peekSetting } from './card.ts';
import './cards.css';
import { Help } from './Help.tsx';
import './memory.css';
import { Setup } from './Setup.tsx';
import { winTune } from './sounds.ts';

/** A saved match takes up today's setting: whoever changed it expects to see the difference. */
function parse(raw: unknown, version: number): MemoryState {
  const state = memoryLogic.parse(raw, version);
  return { ...state, options: { ...state.options, peekMs: settingValue(peekSetting) } };
}

export const game: Game<MemoryOptions, MemoryState, typeof memoryMachine> = {
  card,
  logic: { ...memoryLogic, parse },
  Setup,
  Board,
  Help,
  hasOwnControls: true,
  winTune,
};
