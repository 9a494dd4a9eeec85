import { describe, expect, test } from 'vitest';
import { describeChanges } from '../../src/backup/changes-text.ts';
import { writeBackupFile } from '../../src/backup/write-file.ts';
import { deleteDeck } from '../../src/decks/store.ts';
import { FIRST_AVATARS } from '../../src/profiles/avatars.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { deleteProfile } from '../../src/storage/delete-profile.ts';
import { edited } from '../../src/storage/profile-fields.ts';
import { closeMatch } from '../../src/storage/saves.ts';
import { changeSettings, settings } from '../../src/storage/settings.ts';
import { backupFrom, becomeDevice, dump, fileOf, mergeBothWays, restoreFile } from './device.ts';
import { deck, profile, result, save, START } from './samples.ts';

// Two devices that began alike, and were both used.

const [ada, ben] = [profile('ada', 'Ada'), profile('ben', 'Ben')];

/** What restoring `there` on `here` says that it does. */
async function said(here, there) {
  const file = await backupFrom(there);
  await becomeDevice(here);
  return Object.values(describeChanges(await restoreFile(file), CARDS)).flat();
}

describe('a profile', () => {
  const renamed = edited(ada, { name: 'Addy', avatar: 'owl', fixedLevels: { memory: 'easy' } }, START + 1);
  const choices = { pig: { goal: 50 } };

  test.each([
    ['this release', edited(ada, { choices }, START + 2)],
    ['the first release', { ...ada, choices, updatedAt: START + 2 }],
  ])('keeps its name, picture and level after a later tap of a chip in %s', async (_, tapped) => {
    const { profiles } = await mergeBothWays({ profiles: [renamed] }, { profiles: [tapped] });
    expect(profiles.ada).toMatchObject({
      name: 'Addy',
      avatar: 'owl',
      fixedLevels: { memory: 'easy' },
      choices,
    });
    expect(await said({ profiles: [tapped] }, { profiles: [renamed] })).toEqual([
      'Ada’s name, to Addy',
      'Ada’s picture',
      'Ada’s fixed level in Memory',
    ]);
  });

  test('keeps an age, a voice, games and toys that were chosen on different sides', async () => {
    const here = { age: 'under-5', hiddenGames: { pig: false }, toysOnShow: { kite: true } };
    const there = { readsAloud: false, hiddenGames: { memory: true }, toysOnShow: { drum: false } };
    const [one, other] = [here, there].map((change) => ({ profiles: [edited(ada, change, START + 1)] }));
    expect((await mergeBothWays(one, other)).profiles.ada).toMatchObject({
      age: 'under-5',
      readsAloud: false,
      hiddenGames: { pig: false, memory: true },
      toysOnShow: { kite: true, drum: false },
    });
    expect(
      await said({ profiles: [ada] }, { profiles: [edited(ada, { ...there, ...here }, START + 1)] }),
    ).toEqual([
      'Ada’s age',
      'Which games are shown to Ada',
      'Whether the voice reads aloud to Ada',
      'Which of Ada’s toys are on show',
    ]);
  });

  describe('with an age', () => {
    const little = edited(ada, { age: 'under-5', hiddenGames: { pig: false } }, START + 1);
    const merged = async (one, other) =>
      (await mergeBothWays({ profiles: [one] }, { profiles: [other] })).profiles.ada;

    test('loses it once it is unset, even if the other side was edited since', async () => {
      const unset = edited(little, { age: undefined, hiddenGames: {} }, START + 2);
      const { age, hiddenGames, name } = await merged(unset, edited(little, { name: 'Addy' }, START + 3));
      expect([age, hiddenGames, name]).toEqual([undefined, {}, 'Addy']);
    });

    test('keeps it against a copy from a release that kept its stamp alone', async () => {
      const { age, hiddenGames, ...passedOn } = edited(little, { name: 'Addy' }, START + 2);
      expect(await merged(little, passedOn)).toMatchObject({ age, hiddenGames, name: 'Addy' });
    });

    test.each([[null], ['teen'], [7], [['pig']]])('keeps it against a copy where it is %j', async (odd) => {
      const damaged = {
        ...ada,
        age: odd,
        readsAloud: odd,
        hiddenGames: odd,
        toysOnShow: odd,
        updatedAt: START + 2,
      };
      const { age, hiddenGames, toysOnShow } = await merged(little, damaged);
      expect([age, hiddenGames, toysOnShow]).toEqual(['under-5', { pig: false }, {}]);
    });
  });

  test('gets a free avatar of its own among a class of namesakes', async () => {
    const namesakes = FIRST_AVATARS.map((avatar) => profile(avatar, 'Sam', { avatar }));
    const newcomer = profile('new', 'Sam', { avatar: 'fox', createdAt: START + 1 });
    const { profiles } = await mergeBothWays({ profiles: namesakes }, { profiles: [newcomer] });
    expect(profiles.new.avatar).toBe('dog-face');
  });

  test('keeps tables that were set on one side, and a time limit that was lifted on the other', async () => {
    const [set, lifted] = [{ tables: [6, 7] }, { answerSeconds: null }].map((learning) => ({
      profiles: [edited(ada, { learning }, START + 1)],
    }));
    expect((await mergeBothWays(set, lifted)).profiles.ada.learning).toEqual({
      tables: [6, 7],
      answerSeconds: null,
    });
    expect(await said(set, lifted)).toEqual(['What a grown-up has set for Ada’s times tables']);
  });

  test('takes a rename by the first release, which leaves the stamps as they were', async () => {
    const again = { ...renamed, name: 'Aa', updatedAt: START + 5 };
    expect((await mergeBothWays({ profiles: [renamed] }, { profiles: [again] })).profiles.ada.name).toBe(
      'Aa',
    );
  });

  test('keeps a level against a new profile’s blanks, but not against one who freed it', async () => {
    const newcomer = profile('ada2', 'Addy', { createdAt: START + 9, updatedAt: START + 9 });
    const joined = await mergeBothWays({ profiles: [renamed] }, { profiles: [newcomer] }, [['ada', 'ada2']]);
    expect(joined.profiles.ada.fixedLevels).toEqual({ memory: 'easy' });

    // By a clock that is behind.
    const freed = edited(renamed, { fixedLevels: {} }, START - 1000);
    expect(
      (await mergeBothWays({ profiles: [renamed] }, { profiles: [freed] })).profiles.ada.fixedLevels,
    ).toEqual({});
  });
});

describe('a carried match', () => {
  const carried = [['first', 2]];
  const after = (sitting, moves) => ({ trail: [...carried, [sitting, moves]] });
  const on = (rows) => ({ profiles: [ada], ...rows });
  const round = (score, more) => {
    const { seats, ...rest } = result('m', [ada], more);
    return { ...rest, seats: [{ ...seats[0], score }] };
  };
  const [ten, three] = [round(10, after('a', 9)), round(3, { ...after('b', 9), endedAt: START + 1 })];

  test('that was finished in two ways is two results, and two scores', async () => {
    const { scores, totals } = await mergeBothWays(on({ results: [ten] }), on({ results: [three] }));
    expect(Object.values(scores).map(({ score }) => score)).toEqual([10, 3]);
    expect(totals['ada/trivia'].tally).toEqual({ finished: { completed: 2 } });
    expect(await said(on({ results: [three] }), on({ results: [ten] }))).toEqual(['1 game result']);
  });

  test('that was finished alike counts once, and ends a save that either went on from', async () => {
    const alike = round(10, { ...after('b', 9), endedAt: START + 1 });
    const results = Object.values(
      (await mergeBothWays(on({ results: [ten] }), on({ results: [alike] }))).results,
    );
    expect(results).toHaveLength(1);
    for (const sitting of ['a', 'b']) {
      const { saves } = await mergeBothWays(
        on({ results }),
        on({ saves: [save('m', [ada], after(sitting, 4))] }),
      );
      expect(saves).toEqual({});
    }
  });

  test('is not ended by giving up an older position, but is by giving up the same one', async () => {
    const playedOn = on({ saves: [save('m', [ada], after('a', 3))] });
    const givenUpAt = (position) =>
      on({ results: [result('m', [ada], { ending: 'abandoned', game: 'pig', ...position })] });
    const kept = await mergeBothWays(playedOn, givenUpAt({ trail: carried }));
    expect([Object.keys(kept.saves), kept.results]).toEqual([['ada/pig'], {}]);
    expect(await mergeBothWays(playedOn, givenUpAt(after('a', 2)))).toEqual(kept);
    expect(await said(givenUpAt({ trail: carried }), playedOn)).toEqual([
      '1 saved game',
      '1 game given up here: it was played further on the other device',
    ]);

    expect((await mergeBothWays(playedOn, givenUpAt(after('a', 3)))).saves).toEqual({});
    expect(await said(playedOn, givenUpAt(after('a', 3)))).toContain(
      'Ada’s game in progress in Pig: it ended on the other device',
    );
  });

  test('follows the moves, however long it was looked at', async () => {
    const moved = save('m', [ada], { ...after('a', 3), revision: 9 });
    const watched = save('m', [ada], { trail: carried, revision: 26, playedMs: 99_000, savedAt: START + 1 });
    const { saves, setAside } = await mergeBothWays(on({ saves: [moved] }), on({ saves: [watched] }));
    expect([saves, setAside]).toEqual([{ 'ada/pig': moved }, {}]);
  });

  test('that was played on in two ways is two saves, with the longer in front', async () => {
    const [longer, later] = [
      save('m', [ada], after('a', 3)),
      save('m', [ada], { ...after('b', 1), savedAt: START + 1 }),
    ];
    const { saves, setAside } = await mergeBothWays(on({ saves: [longer] }), on({ saves: [later] }));
    expect([saves['ada/pig'], Object.values(setAside)]).toEqual([longer, [later]]);
  });

  test.each([
    [three, 2],
    [round(10, after('b', 9)), 1],
  ])('can be finished beside the other device’s result (%#)', async (own, count) => {
    const open = save('m', [ada], { game: 'trivia', ...after('b', 4) });
    await becomeDevice(on({ saves: [open] }));
    await restoreFile(fileOf(on({ results: [ten] })));
    expect(
      await closeMatch(
        { save: open, base: open },
        own,
        CARDS.find(({ id }) => id === 'trivia'),
      ),
    ).toBe(true);
    const stores = await dump();
    expect([Object.keys(stores.results).length, stores.saves]).toEqual([count, {}]);
    await restoreFile(await writeBackupFile());
    expect(Object.keys((await dump()).results)).toEqual(Object.keys(stores.results));
  });
});

describe('a setting', () => {
  const quiet = { muted: true, hiddenGames: ['stake'] };

  test.each([
    ['this release', () => writeBackupFile()],
    ['the first release', () => fileOf({ settings: quiet })],
  ])('that was put back to its default outlasts an older backup by %s', async (_, backUp) => {
    await becomeDevice({ profiles: [ada] });
    changeSettings(quiet);
    const file = await backUp();
    changeSettings({ muted: false, hiddenGames: [] });
    expect((await restoreFile(file)).changed).toEqual([]);
    expect(settings.get()).toMatchObject({ muted: false, hiddenGames: [] });
  });

  test('that nobody has chosen here comes from an old backup, and is named', async () => {
    await becomeDevice({ profiles: [ada] });
    changeSettings({ hiddenGames: ['pig'] });
    const changes = await restoreFile(fileOf({ settings: { ...quiet, theme: 'system', peekMs: 1200 } }));
    expect(settings.get().hiddenGames).toEqual(['pig', 'stake']);
    expect(describeChanges(changes, CARDS).changed).toEqual(['Sound, to off', 'Stake, to hidden']);
  });
});

describe('what was deleted here', () => {
  const family = {
    profiles: [ada, ben],
    results: [result('his', [ben]), result('both', [ada, ben])],
    saves: [save('m', [ben]), save('n', [ada, ben])],
    decks: [deck('d', 'Sums')],
  };

  test('stays out of every restore until it is asked for, and is never deleted elsewhere', async () => {
    const whole = await backupFrom(family);
    const before = await dump();
    await deleteProfile('ben');
    await deleteDeck('d');
    const [without, emptier] = [await dump(), await writeBackupFile()];
    for (const time of [1, 2]) {
      await restoreFile(whole);
      expect(JSON.stringify(await dump()), `restore ${time}`).not.toMatch(/[Bb]en|Sums/);
    }
    expect((await dump()).results).toEqual(without.results);

    await restoreFile(whole, [], ['ben', 'd']);
    expect({ ...(await dump()), saves: null }).toEqual({ ...before, saves: null });

    await becomeDevice(family);
    await restoreFile(emptier);
    expect({ ...(await dump()), saves: null }).toEqual({ ...before, saves: null });
  });
});

describe('a deck', () => {
  const edit = (old, word, time) => ({
    ...old,
    questions: [...old.questions, { question: word, options: ['a', 'b'], answer: 'a' }],
    updatedAt: START + time,
    trail: [...(old.trail ?? []), [word, START + time]],
  });
  const first = edit(deck('d', 'Sums'), 'made', 0);
  const [ours, theirs] = [edit(first, 'ours', 1), edit(first, 'theirs', 2)];
  const shelf = ({ decks }) =>
    Object.values(decks).map(({ category, questions }) => [category, questions.at(-1).question]);

  test('that one side edited is replaced', async () => {
    expect(shelf(await mergeBothWays({ decks: [first] }, { decks: [theirs] }))).toEqual([['Sums', 'theirs']]);
    expect(await said({ decks: [first] }, { decks: [theirs] })).toEqual(['The deck “Sums”, to a later edit']);
  });

  test.each([
    ['both sides edited', theirs],
    ['shares its name with another', edit(deck('e', 'sums'), 'theirs', 2)],
  ])('that %s is kept twice, and told apart', async (_, other) => {
    const merged = await mergeBothWays({ decks: [ours] }, { decks: [other] });
    const numbered = `${other.category} 2`;
    expect(shelf(merged)).toEqual([
      ['Sums', 'ours'],
      [numbered, 'theirs'],
    ]);
    expect((await said({ decks: [ours] }, { decks: [other] }))[1]).toContain(`One is now “${numbered}”`);

    // A device that has not heard of this goes on editing its own.
    const later = await mergeBothWays(
      { decks: Object.values(merged.decks) },
      { decks: [edit(other, 'more', 3)] },
    );
    expect(shelf(later)).toEqual([
      ['Sums', 'ours'],
      [numbered, 'more'],
    ]);
    expect(Object.keys(later.decks)).toEqual(Object.keys(merged.decks));
  });

  test('that was added from one file on both sides is here already', async () => {
    expect(
      await said({ decks: [first] }, { decks: [{ ...first, id: 'e', trail: [['other', START]] }] }),
    ).toEqual([]);
  });
});
