import { range } from '../../../machines/shared/list.ts';
import type { Attempts } from '../../progress/attempts.ts';
import { LARGEST_FACTOR, statusOf, type Status } from '../../progress/facts.ts';

export const TABLE_STATUSES = ['new', 'missed', 'learning', 'known'] as const satisfies Status[];

/** Of its twelve. The last one or two may simply not have come up often enough. */
export const KNOWN_FOR_A_TABLE = 10;
/** Of the facts that have been asked. Fewer misses than this are slips. */
const SHARE_THAT_NEEDS_HELP = 1 / 4;

export interface TableStatus {
  status: (typeof TABLE_STATUSES)[number];
  /** How many of its facts went wrong, and right, when they were last asked. */
  missed: number;
  right: number;
}

export function tableStatus(attempts: Attempts, table: number): TableStatus {
  const statuses = range(LARGEST_FACTOR).map((index) => statusOf(attempts, [table, index + 1]));
  const count = (...wanted: Status[]): number => statuses.filter((one) => wanted.includes(one)).length;
  const [missed, right] = [count('missed'), count('learning', 'known', 'quick')];
  if (missed + right === 0) return { status: 'new', missed, right };
  if (missed >= SHARE_THAT_NEEDS_HELP * (missed + right)) return { status: 'missed', missed, right };
  return { status: count('known', 'quick') >= KNOWN_FOR_A_TABLE ? 'known' : 'learning', missed, right };
}
