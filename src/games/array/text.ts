import type { Dice, Rectangle } from '../../../machines/array/grid.ts';
import type { Colour } from '../../../machines/array/state.ts';
import { counted, isolated } from '../../i18n/format.ts';

const times = ([a, b]: Dice): string => `${a}\u00a0×\u00a0${b}`;
const squares = (count: number): string => counted(count, 'square');
const colours: Record<Colour, string> = {
  teal: 'Teal',
  orange: 'Orange',
  sky: 'Blue',
  pink: 'Pink',
  violet: 'Purple',
  gold: 'Yellow',
};

export const text = {
  times,
  setup: {
    lead: 'Roll two dice and shade that rectangle. Most squares wins!',
    strength: 'How clever is Robo?',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    asksProduct: 'Ask me the product',
    timed: 'Use the clock',
    minutes: 'Minutes',
    seconds: 'Seconds',
    rows: 'Rows',
    columns: 'Columns',
    sharedGrid: 'Share one grid',
    forfeitRule: 'Two forfeits in a row lose',
    colourOf: (name: string): string => `Colour for ${isolated(name)}`,
    colours,
    outOfRange: (field: string, min: number, max: number): string =>
      `${field} must be a whole number from ${min} to ${max}.`,
    noTime: 'The clock needs at least one second. You can also turn it off.',
  },
  help: [
    'Roll two dice. They are the sides of a rectangle.',
    'Shade it on empty squares, either way round. Tap, or drag.',
    'Say how many squares it is. Each one scores a point.',
    'No room? You miss that turn. Miss two in a row and you lose.',
    'Fill your grid to win, or have more squares when time runs out.',
  ],
  roll: 'Roll',
  clear: 'Clear',
  hint: 'Hint',
  submit: 'Submit',
  check: 'Check',
  product: 'Product',
  timeLeft: 'Time left',
  yourBest: 'Best',
  gridOf: (name: string): string => `Grid of ${isolated(name)}`,
  sharedGrid: 'Shared grid',
  square: (row: number, column: number, status: string): string =>
    `Row ${row + 1}, column ${column + 1}, ${status}`,
  statuses: { e: 'empty', m: 'marked', f: 'filled' },
  prompt: {
    roll: 'Roll the dice.',
    rollNamed: (name: string): string => `${isolated(name)}, roll the dice.`,
    lastChance: 'This roll has to fit!',
    rolling: 'Rolling…',
    thinking: (name: string): string => `${isolated(name)} is rolling…`,
    mark: (dice: Dice): string => `Shade a ${times(dice)} rectangle.`,
    hint: ({ row, column, height, width }: Rectangle): string =>
      `Try ${height} down, ${width} across, from row ${row + 1}, column ${column + 1}.`,
    placing: (name: string, dice: Dice): string => `${isolated(name)} shades ${times(dice)}.`,
    answer: (dice: Dice): string => `How many squares is ${times(dice)}?`,
    placed: (dice: Dice): string => `${times(dice)} = ${dice[0] * dice[1]}.`,
    right: 'Yes!',
    noRoom: (name: string, dice: Dice): string =>
      `No room for ${times(dice)}. ${isolated(name)} misses this turn.`,
  },
  fault: {
    tooFew: (count: number, dice: Dice): string =>
      `That's only ${squares(count)}. ${times(dice)} needs ${dice[0] * dice[1]}.`,
    tooMany: (count: number, dice: Dice): string =>
      `That's ${squares(count)}: too many. ${times(dice)} needs ${dice[0] * dice[1]}.`,
    scattered: 'Right number! Now join them into one solid rectangle.',
    wrongShape: (shape: Dice, dice: Dice): string =>
      `Right number, but that's ${times(shape)}. You rolled ${times(dice)}.`,
    wrongProduct: (guess: number, counts: number[]): string =>
      `Not ${guess}. Count the rows: ${counts.join(', ')}.`,
  },
  end: {
    soloWin: 'You win!',
    soloLoss: 'Good try!',
    time: "Time's up.",
    soloTime: (score: number, all: number): string =>
      `Time's up, with ${score} of ${all} squares shaded. More than half wins.`,
    forfeits: (name: string, dice: Dice): string =>
      `No room for ${times(dice)}: that's two forfeits in a row for ${isolated(name)}.`,
    filled: 'The grid is full!',
    shaded: (name: string, score: number): string => `${isolated(name)} shaded ${squares(score)}`,
    firstTries: (count: number): string => ` and got ${counted(count, 'product')} first time`,
    newBest: "That's a new best!",
  },
};
