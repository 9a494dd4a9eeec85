import { counted, formatDate, formatNumber, isolated } from '../../i18n/format.ts';
import { FEWEST_ROLLS, type Verdict } from '../dice.ts';
import type { Fact, Stage } from '../facts.ts';

const times = ([a, b]: Fact): string => `${a} × ${b}`;
const stages: Record<Stage, string> = { known: 'known', learning: 'learning', new: 'new' };

const stageNotes: Record<Stage, string> = {
  known: 'Known: right first time, the last three times it was asked.',
  learning: 'Learning: three right in a row will make it known.',
  new: 'New: it has not come up yet.',
};

// The test can show that dice are uneven, but never that they are fair; and fair dice fail it now and then.
const verdicts: Record<Verdict, (rolls: string) => string> = {
  tooFew: (rolls) =>
    `There are too few rolls to tell: ${rolls} so far, and it takes at least ${FEWEST_ROLLS}.`,
  fair: (rolls) => `These dice look fair: in ${rolls} rolls, the gaps are no bigger than luck often makes.`,
  uneven: (rolls) =>
    `These ${rolls} rolls are rather uneven, but so are about 1 in 20 sets from fair dice, so keep rolling.`,
  veryUneven: (rolls) =>
    `These ${rolls} rolls are very uneven: that happens to about 1 in 100 sets from fair dice, so see if it lasts.`,
};

export const text = {
  title: 'Progress',
  played: (count: number): string => `${counted(count, 'game')} finished`,
  empty: {
    title: 'Nothing has grown here yet',
    body: 'Finish a game, and what you are learning will show up here. Which one first?',
  },
  tabsLegend: 'What to show',
  tabs: { maths: 'Maths', recall: 'Recall', games: 'Games', history: 'History', report: 'Report' },
  whichGame: 'Which game?',
  allGames: 'All',
  facts: {
    title: 'Times tables',
    lead: 'Tap a fact to see its array.',
    stages,
    stageNotes,
    sum: (fact: Fact): string => `${times(fact)} = ${fact[0] * fact[1]}`,
    rowsOf: ([a, b]: Fact): string => `${counted(a, 'row')} of ${b}.`,
    sameAs: ([a, b]: Fact): string => `Turn it round, and it is ${times([b, a])}.`,
    tries: (right: number, asked: number): string => `Lately: ${right} of ${asked} right first time.`,
    tricky: (facts: Fact[]): string =>
      `Worth another look: ${facts.map((fact) => times(fact).replaceAll(' ', '\u00a0')).join(', ')}.`,
  },
  dice: {
    title: 'Are these dice fair?',
    verdict: (verdict: Verdict, rolls: number): string => verdicts[verdict](formatNumber(rolls)),
    when: 'Which games?',
    spans: { last: 'Last game', three: 'Last three', all: 'All time' },
    products: 'How often each product came up',
    productsNote: 'In the Array Game, 6 and 12 should come up most: two dice can make each in four ways.',
    product: 'Product',
  },
  decks: {
    title: 'Trivia, deck by deck',
    caption: 'Right answers in each deck',
    deck: 'Deck',
    right: 'Right',
    share: 'Accuracy',
    empty: 'Answer some questions, and each deck will show up here.',
  },
  memory: {
    title: 'Memory stars',
    caption: 'Stars in each solo game, by level',
    date: 'Date',
    day: (time: number): string =>
      new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short' }),
    empty: 'Find all the pairs on your own, and your stars will show up here.',
  },
  bests: { title: 'Personal bests', any: 'Best game' },
  family: {
    title: 'Family table',
    player: 'Player',
    games: 'Games',
    wins: 'Wins',
    facts: 'Facts known',
    trivia: 'Trivia',
  },
  history: {
    title: 'Every game',
    newer: 'Newer',
    older: 'Older',
    page: (page: number, pages: number): string => `Page ${formatNumber(page)} of ${formatNumber(pages)}`,
  },
  report: {
    print: 'Print',
    title: (name: string): string => `What ${isolated(name)} is learning`,
    dated: (time: number): string => `Pocket Playroom · ${formatDate(time)}`,
    games: 'Games',
    game: 'Game',
    played: 'Played',
    memory: 'Best in Memory',
    rule: 'A fact is known when its last three first tries were right. 3 × 4 and 4 × 3 count as one.',
    moreDecks: (count: number): string => `And ${counted(count, 'earlier deck')}.`,
  },
  csv: {
    save: 'Download CSV',
    saving: 'Gathering results…',
    failed: 'The results could not be gathered. Reload the page and try again.',
    columns: [
      'Date',
      'Player',
      'Game',
      'Variant',
      'Outcome',
      'Ending',
      'Score',
      'Against',
      'Their score',
      'Seconds',
      'Rolls',
      'Questions',
      'Right first time',
    ],
  },
};
