import type { SnapshotFrom } from 'xstate';
import { rectangleAround, type Rectangle } from '../../../machines/array/grid.ts';
import type { arrayMachine } from '../../../machines/array/machine.ts';
import { asksProduct, diceOf, productOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at, range } from '../../../machines/shared/list.ts';
import {
  formatList,
  formatNumber,
  formatProduct,
  formatTimes,
  isolated,
  sentences,
} from '../../i18n/format.ts';
import { announceWinner, named } from '../../match/seating.ts';
import { t } from './text.ts';

export type Snapshot = SnapshotFrom<typeof arrayMachine>;

/** Ready to go in a sentence. */
export function nameInPlay({ seats, turn }: ArrayState): string {
  return isolated(at(named(seats), turn).name);
}

const timesOf = (state: ArrayState): string => formatTimes(diceOf(state));

function placedLine(state: ArrayState): string {
  return t(asksProduct(state) ? 'prompt.right' : 'prompt.placed', { sum: formatProduct(diceOf(state)) });
}

function rollLine(state: ArrayState): string {
  const { seats, turn, options, blocks } = state;
  const { forfeitsInARow } = at(state.players, turn);
  const isSolo = seats.length === 1;
  return sentences(
    isSolo && forfeitsInARow === 0 && blocks.length > 0 && placedLine(state),
    isSolo ? t('prompt.roll') : t('prompt.rollNamed', { name: nameInPlay(state) }),
    options.forfeitRule && forfeitsInARow > 0 && t('prompt.lastChance'),
  );
}

function hintLine({ row, column, height, width }: Rectangle): string {
  return t('prompt.hint', { height, width, row: row + 1, column: column + 1 });
}

/** What to do now, for a match that is not over. */
export function promptFor({ value, context: state }: Snapshot): string {
  const name = nameInPlay(state);
  switch (value) {
    case 'rolling':
      return rollLine(state);
    case 'marking':
      return state.hint ? hintLine(state.hint) : t('prompt.mark', { times: timesOf(state) });
    case 'placing':
      return t('prompt.placing', { name, times: timesOf(state) });
    case 'answering':
      return t('prompt.answer', { times: timesOf(state) });
    case 'settling':
      return placedLine(state);
    case 'forfeited':
      return t('prompt.noRoom', { name, times: timesOf(state) });
    default:
      return at(state.seats, state.turn).kind === 'computer'
        ? t('prompt.thinking', { name })
        : t('prompt.rolling');
  }
}

/** What was wrong with the marks or the product just given, if anything. */
export function errorFor({ value, context: state }: Snapshot): string | undefined {
  const { marks, fault, guesses, blocks } = state;
  if (value === 'answering' && guesses.length > 0) {
    const { height, width } = at(blocks, blocks.length - 1);
    const counts = range(height).map((row) => formatNumber((row + 1) * width));
    return t('wrongProduct', { guess: at(guesses, guesses.length - 1), counts: formatList(counts, 'unit') });
  }
  if (!fault) return undefined;
  const { height, width } = rectangleAround(marks, state.options.columns);
  return t(`fault.${fault}`, {
    count: marks.length,
    shape: formatTimes([height, width]),
    times: timesOf(state),
    product: productOf(state),
  });
}

export function verdictOf({ ending, seats }: ArrayState): string {
  const winner = ending?.winner ?? null;
  if (seats.length > 1 || ending?.isDraw) return announceWinner(seats, winner);
  return winner === null ? t('end.soloLoss') : t('end.soloWin');
}
