import { rollDice, type Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';

/** How many dice must match. It is also what the wager is multiplied by, win or lose. */
export const CHOICES = [2, 3, 4] as const;
export type Alike = (typeof CHOICES)[number];

export const DICE = 4;
export const OPENING_BALANCE = 10;
/** Without a cap, careful play on 2 Alike outgrows a safe integer in a few hundred bets. */
export const BANK = 1_000_000;

export type StakeOptions = Record<string, never>;
export type Ending = 'cashed-out' | 'broke' | 'bank-broken';

export interface StakeState {
  options: StakeOptions;
  seats: Seat[];
  random: Random;
  balance: number;
  /** Oldest first, one number each: see `packBet`. */
  bets: number[];
  cashedOut: boolean;
}

export interface Bet {
  wager: number;
  alike: Alike;
  faces: number[];
}

export interface SettledBet extends Bet {
  /** Coins won, or lost if negative. */
  change: number;
  /** The balance afterwards. */
  balance: number;
}

/** The digits spell the bet: 12 coins on 3 Alike, rolling 6-6-6-5, is 12_3_6665. */
export function packBet({ wager, alike, faces }: Bet): number {
  return [alike, ...faces].reduce((packed, digit) => packed * 10 + digit, wager);
}

function unpackBet(packed: number): Bet {
  const digit = (place: number): number => Math.floor(packed / place) % 10;
  return {
    wager: Math.floor(packed / 100_000),
    alike: digit(10_000) as Alike,
    faces: [1000, 100, 10, 1].map(digit),
  };
}

export function mostAlike(faces: readonly number[]): number {
  return Math.max(...faces.map((face) => faces.filter((other) => other === face).length));
}

/** Whether each die is one of those that won the bet. */
export function winningDice({ alike, faces }: Bet): boolean[] {
  return faces.map((face) => faces.filter((other) => other === face).length >= alike);
}

export function changeFrom({ wager, alike, faces }: Bet): number {
  return mostAlike(faces) >= alike ? wager * alike : -wager * alike;
}

/** 0 when the balance cannot cover this choice at all. */
export function largestWager(balance: number, alike: Alike): number {
  return Math.floor(balance / alike);
}

export function endingOf({ balance, cashedOut }: Pick<StakeState, 'balance' | 'cashedOut'>): Ending | null {
  if (balance >= BANK) return 'bank-broken';
  if (balance < CHOICES[0]) return 'broke';
  return cashedOut ? 'cashed-out' : null;
}

/** How a wallet that ends with this balance has done. */
export function outcomeAt(balance: number): 'win' | 'draw' | 'loss' {
  if (balance === OPENING_BALANCE) return 'draw';
  return balance > OPENING_BALANCE ? 'win' : 'loss';
}

export function placeBet(state: StakeState, wager: number, alike: Alike): StakeState {
  const [faces, random] = rollDice(state.random, DICE);
  const bet = { wager, alike, faces };
  return { ...state, random, balance: state.balance + changeFrom(bet), bets: [...state.bets, packBet(bet)] };
}

export function lastBet({ bets, balance }: StakeState): SettledBet | null {
  const packed = bets.at(-1);
  if (packed === undefined) return null;
  const bet = unpackBet(packed);
  return { ...bet, change: changeFrom(bet), balance };
}

/** What to show while the dice are in the air: the bet is already settled, but not yet seen. */
export function beforeRoll(state: StakeState): StakeState {
  const bet = lastBet(state);
  return bet ? { ...state, balance: state.balance - bet.change, bets: state.bets.slice(0, -1) } : state;
}

export function historyOf({ bets }: Pick<StakeState, 'bets'>): SettledBet[] {
  let balance = OPENING_BALANCE;
  return bets.map(unpackBet).map((bet) => {
    const change = changeFrom(bet);
    balance += change;
    return { ...bet, change, balance };
  });
}
