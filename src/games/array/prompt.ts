import type { SnapshotFrom } from 'xstate';
import { rectangleAround, type Rectangle } from '../../../machines/array/grid.ts';
import type { arrayMachine } from '../../../machines/array/machine.ts';
import { faultOf } from '../../../machines/array/marks.ts';
import { gridCount } from '../../../machines/array/options.ts';
import {
  askedBlock,
  asksProduct,
  blocksOnGridOf,
  diceOf,
  gridsOf,
  isStopped,
  needsFreshGrid,
  playsForStars,
  productOf,
} from '../../../machines/array/rules.ts';
import type { ArrayState, Block, Fault } from '../../../machines/array/state.ts';
import { at, range } from '../../../machines/shared/list.ts';
import { formatList, formatNumber, formatProduct, formatTimes, sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { announceWinner, named } from '../../match/seating.ts';
import { splitOf } from '../../ui/split.ts';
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

/** The block that has just earned its points, for as long as it is the news. */
export function justScored({ step, seats, players, blocks, remainingMs }: ArrayState): Block | undefined {
  const isSoloNews = step === 'roll' && seats.length === 1 && at(players, 0).forfeitsInARow === 0;
  return (step === 'pass' && remainingMs !== 0) || isSoloNews ? blocks.at(-1) : undefined;
}

function rollLine(state: ArrayState): string {
  const { seats, turn, options } = state;
  const number = gridsOf(state, turn).length;
  const isFresh = number > 1 && blocksOnGridOf(state, turn).length === 0;
  return sentences(
    justScored(state) && placedLine(state),
    isFresh && t('prompt.freshGrid', { number, count: gridCount(options) }),
    seats.length === 1 ? t('prompt.roll') : t('prompt.rollNamed', { name: nameInPlay(state) }),
    options.forfeitRule && at(state.players, turn).forfeitsInARow > 0 && t('prompt.lastChance'),
  );
}

function hintLine({ row, column, height, width }: Rectangle): string {
  return t('prompt.hint', { height, width, row: row + 1, column: column + 1 });
}

/** Whether marks that were placed by their corners have a block among them. */
function isBlocked({ marks, options }: ArrayState): boolean {
  const { height, width } = rectangleAround(marks, options.columns);
  return options.tables !== undefined && marks.length > 0 && marks.length < height * width;
}

function markLine(state: ArrayState): string {
  const { marks, options, hint } = state;
  const times = timesOf(state);
  if (hint && !(options.tables && marks.length > 1)) return hintLine(hint);
  if (!options.tables) return t('prompt.mark', { times });
  if (marks.length < 2)
    return t(marks.length === 0 ? 'prompt.corner.first' : 'prompt.corner.second', { times });
  if (isBlocked(state)) return t('fault.blocked', { times });
  if (!faultOf(marks, diceOf(state), options.columns)) return t('prompt.corner.done', { times });
  const { height, width } = rectangleAround(marks, options.columns);
  return t('prompt.corner.mend', { times, shape: formatTimes([height, width]) });
}

function noRoomLine(state: ArrayState): string {
  const [name, times] = [nameInPlay(state), timesOf(state)];
  if (needsFreshGrid(state)) return t('prompt.gridDone', { name, times });
  return t(isStopped(state, state.turn) ? 'prompt.stops' : 'prompt.noRoom', { name, times });
}

/** What to do now, for a match that is not over. */
export function promptFor({ value, context: state }: Snapshot): string {
  const name = nameInPlay(state);
  switch (value) {
    case 'rolling':
      return rollLine(state);
    case 'marking':
      return markLine(state);
    case 'playingOn':
      return t('prompt.playingOn', { name });
    case 'placing':
      return t('prompt.placing', { name, times: timesOf(state) });
    case 'answering':
      return t('prompt.answer', { times: timesOf(state) });
    case 'settling':
      return placedLine(state);
    case 'forfeited':
      return noRoomLine(state);
    default:
      return at(state.seats, state.turn).kind === 'computer'
        ? t('prompt.thinking', { name })
        : t('prompt.rolling');
  }
}

function wrongProductLine(state: ArrayState, guess: number): string {
  const { height, width } = askedBlock(state);
  const parts = splitOf([height, width]);
  if (!parts) {
    const counts = range(height).map((row) => formatNumber((row + 1) * width));
    return t('wrongProduct', { guess, counts: formatList(counts, 'unit') });
  }
  const [first, second] = parts;
  return t('wrongSplit', {
    guess,
    times: formatTimes([height, width]),
    first: formatTimes(first),
    second: formatTimes(second),
    a: first[0] * first[1],
    b: second[0] * second[1],
  });
}

function faultLine(state: ArrayState, fault: Fault): string {
  const { marks } = state;
  const times = timesOf(state);
  if (isBlocked(state)) return t('fault.blocked', { times });
  // While the product is still to be asked, any count of squares would help to give it away.
  if (!asksProduct(state) && (fault === 'too-few' || fault === 'too-many')) {
    return t(`fault.${fault}`, { count: marks.length, times, product: productOf(state) });
  }
  const [rows, columns] = diceOf(state);
  return t(`sides.${fault}`, { times, rows, columns });
}

/** What was wrong with the marks or the product just given, if anything. */
export function errorFor({ value, context: state }: Snapshot): string | undefined {
  const guess = state.guesses.at(-1);
  if (value === 'answering' && guess !== undefined) return wrongProductLine(state, guess);
  return state.fault ? faultLine(state, state.fault) : undefined;
}

export function verdictOf(state: ArrayState): string {
  const { ending, seats } = state;
  const winner = ending?.winner ?? null;
  if (playsForStars(state)) return t('end.starsTitle');
  if (seats.length > 1 || ending?.isDraw) return announceWinner(seats, winner);
  return winner === null ? t('end.soloLoss') : t('end.soloWin');
}
