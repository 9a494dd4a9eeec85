import { own } from '../lib/records.ts';
import { fits, type Shape } from '../lib/shape.ts';
import type { Rows, StoreName } from './schema.ts';
import type { Entry, Span, Tables } from './tables.ts';

// A stored row may be anything: Chromium, for one, gives null for a row that nests too deep to read back. Such a row
// stays on the disk, and reads pass over it. The shapes hold what screens rely on, and no more.

const counts: Shape = { '*': 'number' };
const tally: Shape = { '*': counts };
const variants: Shape = { '*': { title: 'string', lastPlayedAt: 'time' } };
const picture: Shape = { image: 'string', description: 'string' };
const totals: Shape = {
  tally,
  rivals: { computer: tally, guest: tally },
  contests: 'number',
  faces: ['number'],
  products: counts,
  variants,
  attempts: { '*': [['number']] },
  // Version 3 has none of these, and is read as it stands if its upgrade fails.
  'sums?': counts,
  'timesRight?': counts,
  'winsOver?': counts,
  'longestPerfect?': counts,
};

/** By store, and for `device` by the first part of the key. Saves, drafts and history are checked by their readers. */
const SHAPES: Record<string, Shape> = {
  profiles: { id: 'string' },
  results: {
    id: 'string',
    game: 'string',
    ending: 'string',
    variant: 'string',
    'title?': 'string',
    endedAt: 'time',
    playedMs: 'number',
    seats: [
      {
        kind: 'string',
        name: 'string',
        avatar: 'string',
        'profileId?': 'string',
        outcome: 'string',
        score: 'number',
        rolls: [['number']],
        answers: [{ item: 'string' }],
        counts: {},
      },
    ],
  },
  totals,
  decks: {
    id: 'string',
    category: 'string',
    questions: [
      {
        question: 'string',
        'picture?': picture,
        options: ['string'],
        'optionPictures?': [picture],
        answer: 'string',
        'explanation?': 'string',
      },
    ],
  },
  images: 'string',
  tasks: { id: 'string', setAt: 'time', tables: ['number'], 'deck?': { id: 'string', name: 'string' } },
  scores: {
    id: 'string',
    name: 'string',
    deck: 'string',
    score: 'number',
    total: 'number',
    playedAt: 'time',
  },
  ranking: 'string',
  ending: { before: { variants }, 'totalsBefore?': { '*': totals } },
  'scores-file': { name: 'string' },
};

/** A profile is the way to all of a child's records, so a damaged field is made blank and the rest is used. */
const BLANKS = { name: '?', avatar: '', createdAt: 0, updatedAt: 0, choices: {}, fixedLevels: {} };

function usable<S extends StoreName>(store: S, key: string, row: Rows[S] | undefined): Rows[S] | undefined {
  const shape = own(SHAPES, store === 'device' ? key.replace(/\/.*/, '') : store);
  if (shape && !fits(row, shape)) return undefined;
  if (store !== 'profiles') return row;
  const damaged = Object.entries(BLANKS).filter(
    ([field, blank]) => typeof (own(Object(row), field) ?? undefined) !== typeof blank,
  );
  return { ...Object(row), ...Object.fromEntries(damaged) };
}

/** The same tables, with reads that give only rows of the right shape. */
export function passingOverDamage(unchecked: Tables): Tables {
  async function list<S extends StoreName>(store: S, span: Span = {}): Promise<Entry<S>[]> {
    const page = await unchecked.list(store, span);
    const sound = page
      .map(([key, row]) => [key, usable(store, key, row)])
      .filter((entry): entry is Entry<S> => entry[1] !== undefined);
    // A short page would be taken for the last.
    if (page.length !== span.limit || sound.length === page.length) return sound;
    return [
      ...sound,
      ...(await list(store, { ...span, after: page.at(-1)?.[0], limit: page.length - sound.length })),
    ];
  }
  return {
    ...unchecked,
    unchecked,
    list,
    get: async (store, key) => usable(store, key, await unchecked.get(store, key)),
  };
}
