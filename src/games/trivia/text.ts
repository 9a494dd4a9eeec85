import { counted, formatNumber, isolated, isolatedWhole } from '../../i18n/format.ts';

const questions = (count: number): string => counted(count, 'question');
const outOf = (score: number, total: number): string =>
  `${formatNumber(score)} out of ${formatNumber(total)}`;

export const text = {
  questions,
  outOf,
  showMore: 'Show more',
  setup: {
    greeting: (name: string): string => `Welcome, ${isolated(name)}!`,
    instructions: 'Pick a deck, then tap the right answer to each question. Take your time!',
    decks: 'Decks',
    addDecks: 'Add decks',
    length: 'How many questions?',
    lengths: { short: 'Ten questions', whole: 'Whole deck' },
    chosen: (category: string, count: number): string =>
      `You chose ${isolated(category)}: ${questions(count)}`,
    noSuchDeck: (typed: string, decks: number): string =>
      `There is no deck ${typed}. Choose from 1 to ${formatNumber(decks)}.`,
    notOpened: 'That deck could not be opened. Try again, or pick another.',
  },
  next: 'Next',
  readAloud: 'Read aloud',
  score: (right: number): string => `Score ${formatNumber(right)}`,
  place: (number: number, total: number): string =>
    `Question ${formatNumber(number)} of ${formatNumber(total)}`,
  ask: 'Tap an answer, or press its letter.',
  right: "That's right!",
  wrong: (letter: string, answer: string): string =>
    `Not quite. The answer is ${letter}: ${isolatedWhole(answer)}`,
  end: {
    /** The first whose share of right answers is reached. */
    messages: [
      [1, 'Perfect! Every one right!'],
      [0.8, 'Brilliant work!'],
      [0.5, 'Well done!'],
      [Number.MIN_VALUE, 'Good try! You are learning.'],
      [0, 'Tricky ones! Now you know more.'],
    ] satisfies [share: number, message: string][],
    result: (score: number, total: number): string => `You got ${outOf(score, total)}.`,
    missed: 'The ones you missed',
    answer: 'The answer:',
    picked: (option: string): string => `You said ${isolatedWhole(option)}`,
    retry: 'Retry missed',
  },
  scores: {
    title: 'Best scores',
    none: 'No scores yet. Yours could be the first!',
    columns: ['Player', 'Deck', 'Score', 'Date'],
    fraction: (score: number, total: number): string => `${formatNumber(score)}/${formatNumber(total)}`,
    save: 'Save scores',
    load: 'Load scores',
    link: 'Link a file',
    linkHint: 'Link a saved scores file, and every round is added to it.',
    linked: (file: string): string => `Linked to ${isolated(file)}`,
    allow: 'Allow',
    unlink: 'Unlink',
    unavailable: 'That part of the app could not be fetched. Go online and try again.',
  },
  help: [
    'Pick a deck: tap it, or press its number. Then press Start.',
    'Tap an answer, or press its letter. There is no clock.',
    'A tick shows the right answer. Read why, then press Next.',
    'At the end, have another go at any that you missed.',
  ],
};
