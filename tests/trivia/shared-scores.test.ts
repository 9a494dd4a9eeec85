import { beforeEach, expect, test } from 'vitest';
import { mergeScores } from '../../src/games/trivia/scores/merge.ts';
import { read, write } from '../../src/storage/database.ts';
import { deleteProfile } from '../../src/storage/delete-profile.ts';
import { newId } from '../../src/storage/schema.ts';
import { readBestScores } from '../../src/storage/scores.ts';
import { backupFrom, becomeDevice, dump, restoreFile } from '../backup/device.ts';
import { profile, result } from '../backup/samples.ts';

const profiles = [profile('ada', 'Ada'), profile('bo', 'Bo'), profile('cy', 'Cy')];
const guest = profile(null, '');
const match = result(newId(), [profiles[0], guest, profiles[1], profiles[2]], { ending: 'most-right' });
const device = { profiles, results: [match] };

const table = () => read((tables) => readBestScores(tables, 10));
const names = async () => (await table()).map(({ name }) => name).sort();

beforeEach(() => becomeDevice(device));

test('each player in a match has a line, which a backup and a scores file bring back once', async () => {
  const lines = await table();
  expect(await names()).toEqual(['Ada', 'Bo', 'Cy']);
  const renamed = lines.map((line) => ({ ...line, name: 'Another' }));
  expect(await write((tables) => mergeScores(tables, renamed))).toBe(0);

  const backup = await backupFrom(device);
  expect(JSON.parse(await backup.text()).scores ?? []).toEqual([]);
  await becomeDevice();
  await restoreFile(backup);
  expect(await table()).toEqual(lines);
});

test("a deleted player's line goes, and the others' stay", async () => {
  for (const [id, left] of [
    ['bo', ['Ada', 'Cy']],
    ['ada', ['Cy']],
    ['cy', []],
  ]) {
    await deleteProfile(id);
    expect(await names()).toEqual(left);
  }
  expect(JSON.stringify(await dump())).not.toContain(match.id);
});
