import 'fake-indexeddb/auto';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { resultsFile } from '../../src/progress/csv.ts';
import { GameRecord } from '../../src/progress/GameRecord.tsx';
import { readOverview } from '../../src/progress/overview.ts';
import { tabsFor } from '../../src/progress/screen/tabs.ts';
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

async function wordsOf(view) {
  const html = renderToString(view);
  const waiting = [...reads.values()].filter(({ value }) => value === undefined);
  if (waiting.length === 0) return html.replace(/(<[^>]+>|\s)+/g, ' ');
  for (const one of waiting) one.value = await read(one.work);
  return wordsOf(view);
}

async function wordsInTab(id, cards = allCards) {
  const overview = await read((tables) => readOverview(tables, player.id, cards, allCards));
  const { sections } = tabsFor(cards).find((tab) => tab.id === id);
  return wordsOf(sections.map((section) => h(section, { player, cards, allCards, overview })));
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
  profiles.set([player]);
});

describe('a seventh card', () => {
  test.each([
    ['maths', ['Worth another look: 7 × 8.', '2 so far', 'In the Snap, 6 and 12', / 25 1 /]],
    ['recall', ['Snap, deck by deck', 'brisk 1 of 2 50%', 'Snap stars Brisk', /Date Brisk [^,]+ 2 Personal/]],
    ['games', ['Snap Personal bests brisk pace 2 snaps duel pace 9 snaps', 'Trivia Snap Ada 2 1 0 – 50%']],
    ['history', ['Snap Won against Robo 9 – 4', 'Swept the table', 'Snap Finished 2 quiet snaps', 'no rush']],
    ['report', ['Snap 2 1', 'Snap, deck by deck', 'Best in Snap brisk pace 2 snaps']],
  ])('shows in the %s tab', async (tab, expected) => {
    const words = await wordsInTab(tab);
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

  test('once hidden, leaves only its facts on the map', async () => {
    const tabs = await Promise.all(tabsFor(CARDS).map(({ id }) => wordsInTab(id, CARDS)));
    expect(tabs.join()).not.toMatch(/snap/i);
    expect(tabs[0]).toContain('Worth another look: 7 × 8.');
  });

  test('gets only the tabs that its card calls for', () => {
    const tabsOf = (changes) => tabsFor([{ ...snap, ...changes }]).map(({ id }) => id);
    const plain = { hasDice: false, teaches: [], mostStars: undefined };
    expect(tabsOf({})).toEqual(['maths', 'recall', 'games', 'history', 'report']);
    expect(tabsOf(plain)).toEqual(['games', 'history', 'report']);
    expect(tabsOf({ ...plain, teaches: ['quiz'], isRevision: true })).not.toContain('recall');
  });
});
