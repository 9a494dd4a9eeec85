import '../decks/served.ts';
import 'fake-indexeddb/auto';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { resultsFile } from '../../src/progress/results-file.ts';
import { GameRecord } from '../../src/progress/GameRecord.tsx';
import { readOverview } from '../../src/progress/overview.ts';
import { Hard } from '../../src/progress/screen/Hard.tsx';
import { Known } from '../../src/progress/screen/Known.tsx';
import { Played } from '../../src/progress/screen/Played.tsx';
import { Report } from '../../src/progress/screen/Report.tsx';
import { CARDS } from '../../src/shell/cards.ts';
import { read, write } from '../../src/storage/database.ts';
import { profiles } from '../../src/storage/profiles.ts';
import { addResult } from '../../src/storage/results.ts';
import { resultOf, START } from './results.ts';

// Progress has never heard of this game, and learns everything from its card.
const snap = {
  id: 'snap',
  order: 7,
  title: () => 'Snap',
  tagline: () => 'Be quick',
  picture: 'snap.png',
  accent: 'red',
  hasDice: true,
  teaches: ['facts', 'quiz'],
  endings: {
    swept: { name: () => 'Swept the table' },
    patience: { name: () => 'Patience', note: () => 'no rush', isUnopposed: true },
  },
  variantName: (variant) => `${variant} pace`,
  scoreName: (score) => `${score} snaps`,
  soloScoreName: ({ score }) => `${score} quiet snaps`,
  levels: { all: [{ id: 'brisk', name: () => 'Brisk', accent: 'gold' }] },
  mostStars: 3,
};
const allCards = [...CARDS, snap];
const player = { id: 'ada', name: 'Ada', avatar: 'fox' };

// Rendering to a string runs no effects, so `wordsOf` makes a view's reads for it and renders it again.
const reads = vi.hoisted(() => new Map());
vi.mock('../../src/storage/useStored.ts', () => ({
  useStored(_stores, work, inputs) {
    const key = work + JSON.stringify(inputs);
    if (!reads.has(key)) reads.set(key, { work });
    return reads.get(key).value;
  },
}));

// Every fold stands open.
vi.mock('../../src/progress/screen/Fold.tsx', () => ({
  Fold: ({ title, gist, children }) => h('div', null, `${title} ${gist ?? ''}`, children),
}));
vi.stubGlobal('matchMedia', () => ({ matches: false }));

async function wordsOf(view) {
  const html = renderToString(view);
  const waiting = [...reads.values()].filter(({ value }) => value === undefined);
  if (waiting.length === 0) return html.replace(/(<[^>]+>|\s)+/g, ' ');
  for (const one of waiting) one.value = await read(one.work);
  return wordsOf(view);
}

const SECTIONS = { Known, Hard, Played, Report };

async function wordsIn(section, cards = allCards) {
  const overview = await read((tables) => readOverview(tables, player.id, cards, allCards));
  return wordsOf(h(SECTIONS[section], { player, cards, allCards, overview }));
}

beforeAll(async () => {
  const answers = [
    { item: 'fact:7x8', right: false },
    { item: 'fact:2x2', right: true },
  ];
  const results = [
    resultOf('ada', 0, 'snap', {
      ending: 'swept',
      variant: 'duel',
      seat: { outcome: 'win', score: 9, rolls: [[5, 5]] },
      rival: { score: 4 },
    }),
    resultOf('ada', 1, 'snap', { ending: 'patience', variant: 'brisk', seat: { score: 2, answers } }),
  ];
  for (const result of results) await write((tables) => addResult(tables, result, allCards));
  profiles.set([player, { ...player, id: 'bo', name: 'Bo' }]);
});

describe('a seventh card', () => {
  test.each([
    [
      'Known',
      ['Times tables 0 of 36 facts', 'Snap 50% right', 'brisk 1 of 2 50%', 'Snap Best on Brisk: 2 stars'],
    ],
    ['Known', [/Date Brisk [^,]+ 2 Personal bests brisk pace 2 snaps duel pace 9 snaps/]],
    ['Hard', ['Worth another look: 7 × 8.', 'brisk: 1 of 2 right.', 'Practice']],
    ['Played', ['Snap: 2 games', 'Trivia Snap Ada 2 1 0 – 50%']],
    ['Played', ['Snap Won against Robo 9 – 4', 'Swept the table', 'Snap Finished 2 quiet snaps', 'no rush']],
    ['Report', ['Snap 2 1', 'Snap, deck by deck', 'Best in Snap brisk pace 2 snaps', '2 so far']],
  ])('shows in %s (%#)', async (section, expected) => {
    const words = await wordsIn(section);
    for (const part of expected) expect(words).toMatch(part);
  });

  test('has a leaderboard of its own endings', async () => {
    const words = await wordsOf(h(GameRecord, { card: snap, player }));
    expect(words).toContain('Ada Ending Finished Won Lost Swept the table 1 0 Patience 1 Total 1 1 0');
    expect(words).toContain('The computer against Ada');
  });

  test('is in the CSV', async () => {
    const lines = await (await resultsFile(player, allCards, START)).text();
    expect(lines).toContain('Ada,Snap,duel pace,Won,Swept the table,9,Robo,4,95,1,0,0');
    expect(lines).toContain('Ada,Snap,brisk pace,Finished,Patience,2,,,95,0,2,1');
  });

  test('once hidden, leaves only its facts', async () => {
    const sections = await Promise.all(Object.keys(SECTIONS).map((section) => wordsIn(section, CARDS)));
    expect(sections.join()).not.toMatch(/snap/i);
    expect(sections.join()).toContain('Worth another look: 7 × 8.');
  });

  test('is asked only the questions that its card calls for', async () => {
    const plain = [{ ...snap, teaches: [], mostStars: undefined }];
    expect([await wordsIn('Known', plain), await wordsIn('Hard', plain)]).toEqual(['', '']);
    expect(await wordsIn('Known', [{ ...plain[0], teaches: ['quiz'], isRevision: true }])).toBe('');
  });

  test('shows a new player no zeros and no chart, and leads to the dice charts if it has dice', async () => {
    const unplayed = (changes) =>
      wordsOf(h(GameRecord, { card: { ...snap, id: 'new', ...changes }, player }));
    expect(await unplayed({})).toBe(' Finish a game, and it will show up here. Dice charts ');
    expect(await unplayed({ hasDice: false })).toBe(' Finish a game, and it will show up here. ');
  });
});
