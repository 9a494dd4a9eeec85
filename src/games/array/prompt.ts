import type { SnapshotFrom } from 'xstate';
import { rectangleAround } from '../../../machines/array/grid.ts';
import type { arrayMachine } from '../../../machines/array/machine.ts';
import { diceOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at, range } from '../../../machines/shared/list.ts';
import { t as matchText } from '../../match/text.ts';
import { text } from './text.ts';

export type Snapshot = SnapshotFrom<typeof arrayMachine>;

function placedLine(state: ArrayState): string {
  const wasAsked = state.options.asksProduct && at(state.seats, state.turn).kind === 'person';
  return `${wasAsked ? `${text.prompt.right} ` : ''}${text.prompt.placed(diceOf(state))}`;
}

function rollLine(state: ArrayState): string {
  const { seats, turn, options, blocks } = state;
  const { forfeitsInARow } = at(state.players, turn);
  const isSolo = seats.length === 1;
  return [
    isSolo && forfeitsInARow === 0 && blocks.length > 0 && placedLine(state),
    isSolo ? text.prompt.roll : text.prompt.rollNamed(at(seats, turn).name),
    options.forfeitRule && forfeitsInARow > 0 && text.prompt.lastChance,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What to do now, for a match that is not over. */
export function promptFor({ value, context: state }: Snapshot): string {
  const { name, kind } = at(state.seats, state.turn);
  switch (value) {
    case 'rolling':
      return rollLine(state);
    case 'marking':
      return state.hint ? text.prompt.hint(state.hint) : text.prompt.mark(diceOf(state));
    case 'placing':
      return text.prompt.placing(name, diceOf(state));
    case 'answering':
      return text.prompt.answer(diceOf(state));
    case 'settling':
      return placedLine(state);
    case 'forfeited':
      return text.prompt.noRoom(name, diceOf(state));
    default:
      return kind === 'computer' ? text.prompt.thinking(name) : text.prompt.rolling;
  }
}

/** What was wrong with the marks or the product just given, if anything. */
export function errorFor({ value, context: state }: Snapshot): string | undefined {
  const { marks, fault, guesses, blocks } = state;
  if (value === 'answering' && guesses.length > 0) {
    const { height, width } = at(blocks, blocks.length - 1);
    return text.fault.wrongProduct(
      at(guesses, guesses.length - 1),
      range(height).map((row) => (row + 1) * width),
    );
  }
  if (fault === 'too-few') return text.fault.tooFew(marks.length, diceOf(state));
  if (fault === 'too-many') return text.fault.tooMany(marks.length, diceOf(state));
  if (fault === 'scattered') return text.fault.scattered;
  if (fault === 'wrong-shape') {
    const { height, width } = rectangleAround(marks, state.options.columns);
    return text.fault.wrongShape([height, width], diceOf(state));
  }
  return undefined;
}

export function verdictOf({ ending, seats }: ArrayState): string {
  if (ending?.isDraw) return matchText('draw');
  if (typeof ending?.winner !== 'number') return text.end.soloLoss;
  return seats.length === 1 ? text.end.soloWin : matchText('wins', { name: at(seats, ending.winner).name });
}
