import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { read } from '../../src/storage/database.ts';
import { addProfile, changeProfile, profiles } from '../../src/storage/profiles.ts';

test('whatever reads after a change has been asked for finds it among the profiles', async () => {
  const { id } = await addProfile({ name: 'Ada', avatar: 'fox' });
  void changeProfile(id, () => ({ fixedLevels: { memory: 'easy' } }));
  await read((tables) => tables.list('saves'));
  expect(profiles.get()).toMatchObject([{ fixedLevels: { memory: 'easy' } }]);
});
