import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';

// A family plays, edits, deletes and swaps backups at random on three devices, each a copy of the app with a database
// of its own. The checks know nothing of trails or stamps: they read the moves and edits themselves.

const DEVICES = 3;
const START = Date.UTC(2025, 0, 1);

/** The smallest game: it notes each move and when it was made, has a clock, and ends when told to. */
const logic = {
  id: 'toy',
  saveVersion: 1,
  machine: createMachine({
    context: ({ input }) => input,
    initial: 'playing',
    states: {
      playing: {
        on: {
          MOVE: {
            actions: assign(({ context, event }) => ({
              faces: [...context.faces, event.face],
              when: `${context.when}${Date.now()};`,
            })),
          },
          TICK: { actions: assign({ ticks: ({ context }) => context.ticks + 1 }) },
          FINISH: { actions: assign({ isOver: true }), target: 'over' },
        },
      },
      over: { type: 'final' },
    },
  }),
  begin: (_, seats) => ({ seats, faces: [], when: '', ticks: 0, isOver: false }),
  parse: (state) => state,
  summarise: ({ seats, faces, when, isOver }) => ({
    when,
    ending: isOver ? 'over' : 'abandoned',
    variant: 'plain',
    seats: seats.map(() => ({
      outcome: isOver ? 'completed' : 'abandoned',
      score: faces.length,
      rolls: faces.map((face) => [face]),
      answers: [],
      counts: {},
    })),
  }),
};
const card = { id: 'toy', endings: {} };

async function install() {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  const modules = await Promise.all([
    import('../../src/backup/read-file.ts'),
    import('../../src/backup/restore.ts'),
    import('../../src/backup/write-file.ts'),
    import('../../src/decks/store.ts'),
    import('../../src/match/beginning.ts'),
    import('../../src/match/runner.ts'),
    import('../../src/match/seating.ts'),
    import('../../src/storage/database.ts'),
    import('../../src/storage/delete-profile.ts'),
    import('../../src/storage/profiles.ts'),
    import('../../src/storage/schema.ts'),
    import('../../src/storage/settings.ts'),
  ]);
  const app = Object.assign({}, ...modules);
  // It connects now, to its own database.
  await app.refreshProfiles();
  return app;
}

let apps;

beforeAll(async () => {
  const deaf = { addEventListener() {}, removeEventListener() {} };
  vi.stubGlobal('document', { ...deaf, hidden: true });
  for (const [name, stub] of Object.entries(deaf)) vi.stubGlobal(name, stub);
  vi.stubGlobal('matchMedia', () => ({ ...deaf, matches: false }));
  vi.useFakeTimers({ toFake: ['Date'] });
  apps = [];
  // One more, which only ever restores.
  for (let count = 0; count <= DEVICES; count++) apps.push(await install());
}, 60_000);

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** `latest` is the model: for each field that this device has heard of, its last value and when that was chosen. */
async function emptied(app) {
  app.settings.set(app.parseSettings(null));
  await app.writeOrFail(async (tables) => {
    for (const store of app.STORE_NAMES)
      for (const [key] of await tables.list(store)) tables.delete(store, key);
  });
  await app.refreshProfiles();
  return { ...app, latest: new Map(), deleted: new Set() };
}

const backUp = async (device) => device.readBackupFile(await device.writeBackupFile());
const restoreOn = (device, backup, wantedBack = []) =>
  device.restore(backup, { links: [], wantedBack }, [card]);
const pick = (items, number) => items[number % items.length];
const rowsOf = (device, store) =>
  device.read(async (tables) => (await tables.list(store)).map(([, row]) => row));
const choose = (device, field, value) => device.latest.set(field, { value, at: Date.now() });

/** A backup without what belongs to one device, in an order that two can be compared in. */
function shared({ profiles, results, saves, decks, settings }) {
  const inOrder = (rows, keyOf) => rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return {
    profiles,
    results,
    saves: inOrder(saves, ({ matchId, trail }) => matchId + trail),
    // A deck keeps the id that it has on each device.
    decks: inOrder(decks, ({ trail }) => String(trail)).map((deck) => ({ ...deck, id: null })),
    settings: { ...settings, playerId: null, hiddenGames: settings.hiddenGames.toSorted() },
  };
}

/** Each match as its id and moves, with a full stop if it was finished. */
function linesOfPlay({ results, saves }, isWanted = () => true) {
  const hasWanted = (seats) => seats.some(({ profileId }) => profileId && isWanted(profileId));
  return [
    ...saves
      .filter(({ profileId }) => isWanted(profileId))
      .map(({ matchId, state }) => `${matchId}:${state.faces.join('')}`),
    ...results
      .filter(({ seats }) => hasWanted(seats))
      .map(
        ({ id, matchId = id, seats, ending }) =>
          `${matchId}:${seats[0].rolls.join('')}${ending === 'over' ? '.' : ''}`,
      ),
  ];
}

const editsOf = ({ questions }) => questions.map(({ question }) => `${question};`).join('');

function valueOf({ profiles, settings }, field) {
  const [owner, ...path] = field.split('/');
  if (owner === 'hidden') return settings.hiddenGames.includes(path[0]);
  return path.reduce(
    (inner, key) => inner?.[key],
    owner === 'settings' ? settings : profiles.find(({ id }) => id === owner),
  );
}

async function swap(from, to, wantsAllBack) {
  const [backup, before] = [await backUp(from), await backUp(to)];
  const arriving = backup.profiles.map(({ id }) => id);
  const deckIds = [...to.deleted].filter((id) => id.startsWith('deck'));
  await restoreOn(to, backup, wantsAllBack ? [...arriving, ...deckIds] : []);
  const after = await backUp(to);

  if (wantsAllBack) for (const id of arriving) to.deleted.delete(id);
  const isWanted = (id) => !to.deleted.has(id);
  const players = [...new Set([...before.profiles.map(({ id }) => id), ...arriving.filter(isWanted)])];
  expect(after.profiles.map(({ id }) => id)).toEqual(players.sort());

  const given = [...linesOfPlay(before), ...linesOfPlay(backup, isWanted)];
  const kept = linesOfPlay(after);
  const finished = (lines) => lines.filter((line) => line.endsWith('.')).sort();
  expect(finished(kept)).toEqual([...new Set(finished(given))]);
  expect(given.filter((line) => !kept.some((other) => other.startsWith(line)))).toEqual([]);

  // No unfinished position is kept beside a copy that went on from those very moves.
  const positions = [
    ...after.saves.map(({ matchId, state }) => `${matchId}:${state.when}`),
    ...after.results.map(
      ({ id, matchId = id, when, ending }) => `${matchId}:${when}${ending === 'over' ? '.' : ''}`,
    ),
  ];
  for (const one of positions) expect(positions.filter((other) => other.startsWith(one))).toHaveLength(1);

  const mayBeLeftOut = ({ id }) =>
    !wantsAllBack && deckIds.some((gone) => gone.split('~')[0] === id.split('~')[0]);
  const edits = after.decks.map(editsOf);
  for (const deck of [...before.decks, ...backup.decks.filter((deck) => !mayBeLeftOut(deck))])
    expect(edits.some((other) => other.startsWith(editsOf(deck)))).toBe(true);
  for (const one of edits) expect(edits.filter((other) => other.startsWith(one))).toHaveLength(1);
  expect(new Set(after.decks.map(({ category }) => category)).size).toBe(edits.length);

  for (const [field, edit] of from.latest) {
    if (isWanted(field.split('/')[0]) && edit.at > (to.latest.get(field)?.at ?? 0))
      to.latest.set(field, edit);
  }
  for (const [field, { value }] of to.latest) expect([field, valueOf(after, field)]).toEqual([field, value]);

  const again = await restoreOn(to, backup);
  expect([Object.values(again.added), again.changed, again.keptBoth]).toEqual([[0, 0, 0, 0, 0, 0], [], []]);
  expect({ ...(await backUp(to)), madeAt: null }).toEqual({ ...after, madeAt: null });
}

/** What can be done on a device. Each takes a number to choose by, and the player whose turn it is, if there is one. */
const DEEDS = {
  async addPlayer(device) {
    const { id, name } = await device.addProfile({ name: `Child ${Date.now()}`, avatar: 'fox' });
    choose(device, `${id}/name`, name);
  },
  async rename(device, _, { id }) {
    await device.changeProfile(id, () => ({ name: `Name ${Date.now()}` }));
    choose(device, `${id}/name`, `Name ${Date.now()}`);
  },
  async tapChip(device, number, { id }) {
    const chip = pick(['size', 'speed'], number);
    await device.changeProfile(id, ({ choices }) => ({
      choices: { toy: { ...choices.toy, [chip]: Date.now() } },
    }));
    choose(device, `${id}/choices/toy/${chip}`, Date.now());
  },
  async fixOrFreeLevel(device, _, { id, fixedLevels }) {
    const level = fixedLevels.toy ? undefined : 'easy';
    await device.changeProfile(id, () => ({ fixedLevels: level ? { toy: level } : {} }));
    choose(device, `${id}/fixedLevels/toy`, level);
  },
  async setOrUnsetAge(device, number, player) {
    const age = pick([undefined, 'under-5', undefined, '5-to-7'], number);
    if (age === player.age) return;
    await device.changeProfile(player.id, () => ({ age }));
    choose(device, `${player.id}/age`, age);
  },
  async switchVoice(device, _, { id, readsAloud }) {
    await device.changeProfile(id, () => ({ readsAloud: !readsAloud }));
    choose(device, `${id}/readsAloud`, !readsAloud);
  },
  async switchGameOrToy(device, number, player) {
    const [group, key] = [pick(['hiddenGames', 'toysOnShow'], number), pick(['one', 'two'], number >> 1)];
    const { [key]: was, ...others } = player[group] ?? {};
    // On, then off, then no choice at all.
    const value = was === false ? undefined : !was;
    await device.changeProfile(player.id, () => ({
      [group]: value === undefined ? others : { ...others, [key]: value },
    }));
    choose(device, `${player.id}/${group}/${key}`, value);
  },
  async deletePlayer(device, _, { id }) {
    await device.deleteProfile(id);
    device.deleted.add(id);
    for (const field of device.latest.keys()) if (field.startsWith(id)) device.latest.delete(field);
  },
  async switchSound(device) {
    device.changeSettings({ muted: !device.settings.get().muted });
    choose(device, 'settings/muted', device.settings.get().muted);
  },
  async hideOrShow(device, number) {
    const [game, { hiddenGames }] = [pick(['one', 'two'], number), device.settings.get()];
    const hides = !hiddenGames.includes(game);
    device.changeSettings({
      hiddenGames: hides ? [...hiddenGames, game] : hiddenGames.filter((id) => id !== game),
    });
    choose(device, `hidden/${game}`, hides);
  },
  async editDeck(device, number) {
    const blank = { id: `deck${Date.now()}`, category: 'Sums', questions: [] };
    const decks = await rowsOf(device, 'decks');
    const { id, category, questions } = pick([...decks, ...decks, blank], number);
    const question = { question: `${Date.now()}?`, options: ['a', 'b'], answer: 'a' };
    await device.saveDeck(id, { category, questions: [...questions, question] });
  },
  async deleteDeck(device, number) {
    const deck = pick(await rowsOf(device, 'decks'), number);
    if (!deck) return;
    await device.deleteDeck(deck.id);
    device.deleted.add(deck.id);
  },
  async play(device, number, player) {
    const sitting = { card, logic, profileId: player.id };
    const seats = [...new Set([player, pick(device.profiles.get(), number)])].map(device.profileSeat);
    const opened = await device.openGame(sitting, new AbortController().signal);
    const { save } = opened.save ? opened : await device.deal(sitting, {}, seats);
    const match = device.runMatch(sitting, save, () => {});
    const move = { type: 'MOVE', face: pick([1, 2], number >> 2) };
    const tick = { type: 'TICK', ms: 1000 };
    for (const event of pick([[move], [move, move], [tick, tick, tick], []], number)) match.actor.send(event);
    const then = pick(['leave', 'leave', 'leave', 'finish', 'abandon'], number >> 3);
    if (then === 'finish') match.actor.send({ type: 'FINISH' });
    else match[then]();
  },
};

const NEEDS_NO_PLAYER = ['addPlayer', 'switchSound', 'hideOrShow', 'editDeck', 'deleteDeck'];
const OFTEN = ['play', 'play', 'play', 'play', 'play', 'play', 'editDeck', 'swap', 'swap', 'swap'];

const step = fc.record({
  deed: fc.constantFrom(...Object.keys(DEEDS), ...OFTEN),
  on: fc.nat(DEVICES - 1),
  number: fc.noBias(fc.nat(9999)),
});

async function take(devices, { deed, on, number }) {
  vi.setSystemTime(Date.now() + 1000);
  const device = devices[on];
  if (deed === 'swap')
    return swap(
      pick(
        devices.filter((other) => other !== device),
        number,
      ),
      device,
      number % 5 === 0,
    );
  await device.refreshProfiles();
  // Mostly the first child, so that devices often touch the same things.
  const player = pick(device.profiles.get(), number % 7 === 0 ? number : 0);
  if (player || NEEDS_NO_PLAYER.includes(deed)) await DEEDS[deed](device, number, player);
}

test('three devices lose nothing as they swap, and all agree in the end, in any order', async () => {
  const seen = { splitMatches: 0, waitingSaves: 0, splitDecks: 0, numberedDecks: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), async (steps) => {
      vi.setSystemTime(START);
      const devices = await Promise.all(apps.slice(0, DEVICES).map(emptied));
      const [a, b, c] = devices;
      for (const deed of ['addPlayer', 'addPlayer', 'editDeck', 'play'])
        await take(devices, { deed, on: 0, number: 0 });
      for (const device of [b, c]) await swap(a, device, false);
      for (const each of steps) await take(devices, each);

      const backups = await Promise.all(devices.map(backUp));
      const outcomes = [];
      for (const order of [
        [0, 1, 2],
        [2, 1, 0],
        [1, 2, 0],
      ]) {
        const newcomer = await emptied(apps[DEVICES]);
        for (const index of order) await restoreOn(newcomer, backups[index]);
        outcomes.push(await backUp(newcomer));
      }
      for (const [from, to] of [
        [a, b],
        [b, c],
        [c, a],
        [a, b],
      ])
        await swap(from, to, true);
      outcomes.push(...(await Promise.all(devices.map(backUp))));
      for (const outcome of outcomes) expect(shared(outcome)).toEqual(shared(outcomes[0]));

      const [{ results, saves, decks }] = outcomes;
      seen.splitMatches += results.some(({ matchId }) => matchId);
      seen.waitingSaves += new Set(saves.map(({ profileId }) => profileId)).size < saves.length;
      seen.splitDecks += decks.some(({ id }) => id.includes('~'));
      seen.numberedDecks += decks.some(({ givenName }) => givenName);
    }),
    { seed: 12, numRuns: 15 },
  );
  // The runs reach the cases that they are for.
  for (const [what, runs] of Object.entries(seen)) expect(runs, what).toBeGreaterThan(1);
}, 120_000);
