import { THROWS, TRIES } from '../../../machines/stake/odds.ts';
import { BANK, OPENING_BALANCE, type Alike, type Ending } from '../../../machines/stake/rules.ts';
import type { WagerFault } from '../../../machines/stake/wager.ts';
import { counted, formatNumber, formatPercent } from '../../i18n/format.ts';

/** The rules' fixed figures are part of the wording. Starting `Intl` for them would slow the launch by a fifth. */
const inEnglish = (figure: number): string => String(figure).replace(/\B(?=(\d{3})+$)/g, ',');

const coins = (count: number): string => counted(count, 'coin');
const choice = (alike: Alike): string => `${alike} Alike`;
const outcome = (change: number): string => `${change > 0 ? 'Won' : 'Lost'} ${coins(Math.abs(change))}`;
const gain = (change: number): string =>
  change === 0 ? 'level' : `${coins(Math.abs(change))} ${change > 0 ? 'up' : 'down'}`;
const matches = (matched: number, change: number): string =>
  matched < 2 ? 'No dice' : `${change < 0 ? 'Only ' : ''}${matched} dice`;
const tooFew = (alike: Alike): string => `${choice(alike)} needs at least ${coins(alike)} in your wallet.`;

const faults: Record<WagerFault, (alike: Alike, largest: number) => string> = {
  empty: () => 'The wager is empty. Tap + or type a number.',
  zero: () => 'Zero is no wager. The smallest is 1 coin.',
  negative: () => "A wager can't be less than nothing. Leave out the minus.",
  fractional: () => "Coins can't be split. Use a whole number.",
  'non-numeric': () => "That isn't a number. Use digits, like 1 or 2.",
  'too-large': (alike, largest) =>
    largest === 0
      ? tooFew(alike)
      : `That's too many. On ${choice(alike)}, the most you can wager is ${formatNumber(largest)}.`,
};

const endings: Record<Ending, string> = {
  'cashed-out': 'You cashed out',
  broke: 'Too few coins to go on',
  'bank-broken': 'You broke the bank!',
};

export const text = {
  choice,
  outcome,
  faults,
  signed: (change: number): string => `${change > 0 ? '+' : '−'}${formatNumber(Math.abs(change))}`,
  odds: (ways: number): string => `${inEnglish(ways)} in ${inEnglish(THROWS)}`,
  faces: (faces: number[]): string => `Rolled ${faces.join(', ')}.`,
  setup: {
    lead: `${OPENING_BALANCE} play coins. Will the four dice match?`,
    chance: (chance: number): string => formatPercent(chance, 1),
    pretend: 'The coins are pretend. Nothing is for sale.',
  },
  help: [
    `Your wallet starts with ${OPENING_BALANCE} play coins. Choose a wager, and how many dice will match.`,
    'If at least that many match, you win your wager times 2, 3 or 4.',
    'If not, you lose the same amount. So you can only wager what you could pay.',
    'The bars show the true chances. Dice have no memory: a win is never due.',
    `Cash out when you like. More than ${OPENING_BALANCE} coins is a win. Under 2 coins, or at ${inEnglish(BANK)}, the game ends.`,
  ],
  wallet: 'Wallet',
  wager: 'Wager',
  most: 'Most',
  choices: 'How many dice will match?',
  go: 'Go',
  cashOut: 'Cash out',
  prompt: {
    begin: 'Pick how many will match, and a wager.',
    rolling: 'Rolling…',
    terms: (amount: number): string => `You would win or lose ${coins(amount)}.`,
    tooFew,
    result: (matched: number, change: number, balance: number): string =>
      `${matches(matched, change)} matched. ${outcome(change)}, so you have ${formatNumber(balance)}.`,
  },
  end: {
    titles: endings,
    summary: (balance: number): string =>
      balance === OPENING_BALANCE
        ? `You finish with ${coins(balance)}, just as you began.`
        : `You finish with ${coins(balance)}: ${gain(balance - OPENING_BALANCE)}.`,
    verdict: (balance: number): string =>
      `${balance > OPENING_BALANCE ? 'A win' : balance < OPENING_BALANCE ? 'A loss' : 'A draw'}, with ${coins(balance)}.`,
    stopped: 'Knowing when to stop is a skill.',
    lesson: 'Even a likely bet loses sometimes, and a big wager can empty a wallet.',
    bank: 'The odds did that. Real betting games never tilt your way.',
    fresh: `A new wallet starts with ${coins(OPENING_BALANCE)}.`,
  },
  history: {
    title: 'History',
    empty: 'Nothing yet. Every bet you make will be listed here.',
    caption: 'Balance after each bet',
    start: 'Start',
    number: 'Bet',
    leaves: (balance: number): string => `now ${formatNumber(balance)}`,
    dice: 'Dice',
    result: 'Result',
    balance: 'Balance',
    newer: 'Newer',
    older: 'Older',
    newest: 'Newest',
    oldest: 'Oldest',
    showing: (from: number, to: number, all: number): string =>
      `Bets ${formatNumber(from)} to ${formatNumber(to)} of ${formatNumber(all)}`,
  },
  trial: {
    title: `Try it ${inEnglish(TRIES)} times`,
    matches: { 2: 'Two', 3: 'Three', 4: 'Four' },
    legend: 'How many alike?',
    caption: 'Coins up or down, wagering 1 each time',
    tries: 'Tries',
    happened: 'What happened',
    expected: 'Expected',
    wins: (wins: number, expected: number): string =>
      `It won ${counted(wins, 'time')}. The odds expect about ${formatNumber(Math.round(expected))}.`,
    coins: (gained: number, expected: number): string =>
      `That ends ${gain(gained)}; expected, about ${gain(Math.round(expected))}.`,
    favourable: 'This one wins more often than it loses. Real betting games are never built that way.',
    unfavourable: 'This one loses more often than it wins. The longer you play it, the more you lose.',
    pretend: 'Just an experiment: your coins and your roll counts stay as they are.',
    again: 'Run it again',
  },
};
