import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { ownImagesOf } from '../../machines/shared/pictures.ts';
import { withImagesShrunk } from '../../src/cli/shrink.ts';
import { withImages } from '../../src/decks/images/stored-images.ts';
import { deleteDeck, saveDeck } from '../../src/decks/store.ts';
import { imagesProblem } from '../../src/quiz-files/images.ts';
import { toNativeJson } from '../../src/quiz-files/native.ts';
import { writeBackupFile } from '../../src/backup/write-file.ts';
import { writeOrFail } from '../../src/storage/database.ts';
import { becomeDevice, dump, restoreFile } from '../backup/device.ts';
import { read, reasonsOf } from './reading.ts';

const flags = JSON.parse(readFileSync('tests/fixtures/formats/deck-v2.json', 'utf8'));
const imported = async (deck) => withImagesShrunk(read(deck));
const bytesOf = (address) => Buffer.from(address.split(',')[1], 'base64');

describe('on its way in', () => {
  test('a photograph is turned upright, scaled down and stripped of its place', async () => {
    const photo = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'teal' } })
      .withExif({ IFD0: { Make: 'Phone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect((await sharp(photo).metadata()).exif).toBeDefined();
    const address = `data:image/jpeg;base64,${photo.toString('base64')}`;
    const { deck } = await imported({ ...flags, images: { fr: address, it: address } });
    const [only, ...others] = Object.values(deck.images);
    const { width, height, exif } = await sharp(bytesOf(only)).metadata();
    expect([width, height, exif, others]).toEqual([320, 640, undefined, []]);
    expect(ownImagesOf(deck.questions)).toEqual(Object.keys(deck.images));
  });

  test('an exported deck comes back unchanged', async () => {
    const { deck } = await imported(flags);
    expect((await imported(toNativeJson(deck))).deck).toEqual(deck);
  });

  test.each([undefined, 'https://example.com/it.png', 'data:image/svg+xml;base64,PHN2Zy8+'])(
    'a question whose image is %s is skipped',
    (it) => {
      const reading = read({ ...flags, images: { fr: flags.images.fr, it } });
      expect(reasonsOf(reading)).toEqual([
        expect.stringMatching(/^Question 2: Its picture “it” is not in the file/),
      ]);
      expect(Object.keys(reading.deck.images)).toEqual(['fr']);
    },
  );

  test('a damaged image refuses the file, and its question is named', async () => {
    const reading = await imported({
      ...flags,
      images: { ...flags.images, it: 'data:image/png;base64,AAAA' },
    });
    expect(reading).toMatchObject({ kind: 'refused', message: expect.stringMatching(/Which flag.*damaged/) });
  });

  test.each([
    [500, 1, false],
    [501, 1, true],
    [8, 2 ** 20, false],
    [9, 2 ** 20, true],
  ])('%i images of %i bytes are too much: %s', (count, size, isTooMuch) => {
    const images = Object.fromEntries(range(count).map((name) => [name, 'x'.repeat(size)]));
    expect(imagesProblem({ images }) !== undefined).toBe(isTooMuch);
  });
});

describe('on the device', async () => {
  const { deck } = await imported(flags);
  const [french] = Object.keys(deck.images);
  beforeEach(async () => {
    await becomeDevice();
    await saveDeck('flags', deck);
  });

  test('two decks share one copy, which goes with the last of them', async () => {
    await saveDeck('copy', { ...deck, category: 'Copy' });
    const { decks, images } = await dump();
    expect([images, JSON.stringify(decks).includes('data:')]).toEqual([deck.images, false]);
    await deleteDeck('flags');
    expect(await withImages((await dump()).decks.copy)).toEqual({ ...deck, category: 'Copy' });
    await deleteDeck('copy');
    expect((await dump()).images).toEqual({});
  });

  test('an image goes when an edit drops it', async () => {
    await saveDeck('flags', { ...deck, questions: deck.questions.slice(0, 1) });
    expect(Object.keys((await dump()).images)).toEqual([french]);
  });

  test.each(['saves', 'setAside', 'device'])(
    'an image outlives its deck while %s names it',
    async (store) => {
      const packs = [JSON.stringify(deck.questions.slice(0, 1))];
      await writeOrFail(async (tables) => tables.put(store, 'ada/game', { state: { packs } }));
      await deleteDeck('flags');
      expect(Object.keys((await dump()).images)).toEqual([french]);
    },
  );

  test('a backup carries each once, and a deck that was deleted here brings them only if it is wanted', async () => {
    await saveDeck('copy', { ...deck, category: 'Copy' });
    const [before, file] = [await dump(), await writeBackupFile()];
    expect(JSON.parse(await file.text()).images).toHaveLength(2);
    await deleteDeck('flags');
    await deleteDeck('copy');
    await restoreFile(file);
    expect((await dump()).images).toEqual({});
    await restoreFile(file, [], ['flags', 'copy']);
    expect(await dump()).toEqual(before);
  });

  test('a backup whose image is not one is refused', async () => {
    const backup = JSON.parse(await (await writeBackupFile()).text());
    backup.images[1].data = 'https://example.com/it.png';
    await expect(restoreFile(new Blob([JSON.stringify(backup)]))).rejects.toMatchObject({
      problem: { kind: 'badRow', section: 'images', number: 2, field: 'data' },
    });
  });
});
