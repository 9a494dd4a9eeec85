import { describe, expect, test } from 'vitest';
import { nameTable } from '../../src/profiles/name-table.ts';
import { MOST_NAMES, findNewcomers, withAvatars } from '../../src/profiles/newcomers.ts';
import { CLASS_LIST } from './class-list.ts';

function read(text, { reading = undefined, here = [] } = {}) {
  const table = nameTable(text);
  const everyone = here.map((name) => ({ name }));
  return findNewcomers(table, reading ?? table.readings[0], everyone);
}

describe('a list of first names', () => {
  test.each([
    'Ada\nBo\nCy',
    '\ufeff\r\n  Ada \r\n\r\nBo\r\n\t\r\nCy\r\n',
    '1. Ada\n2) Bo\n(3) Cy',
    '1 Ada\n2 - Bo\n10.Cy',
    '• Ada\n- Bo\n*\tCy',
    '1\tAda\n2\tBo\n3\tCy',
    'Name\nAda\nBo\nCy',
    'Class 3B\nPupils:\nAda\nBo\nCy',
    'Ada, Bo, Cy',
    'Ada; Bo; Cy',
    'Ada;Bo;Cy;\n',
    'Ada\tBo\tCy',
    'Names: Ada, Bo, Cy',
    'Ada, Bo and Cy',
    'Name, Ada, Bo, Cy',
    'Ada,\nBo,\nCy',
    'Ada, Bo\nCy',
    '"Ada"\n“Bo”\n\'Cy\'',
    '"Ada", "Bo", "Cy"',
    'Ada\t3B\t2017-03-04\nBo\t3B\t2017-05-06\nCy\t3C\t',
    'Name\tHouse\nAda\tRed\nBo\tBlue\nCy\tRed',
    'Ada، Bo، Cy',
  ])('%j', (text) => expect(read(text).names).toEqual(['Ada', 'Bo', 'Cy']));
});

describe('a list of whole names', () => {
  test.each([
    'Ada Lovelace\nBo Peep',
    'Ada\tLovelace\nBo\tPeep',
    'Lovelace, Ada\nPeep, Bo',
    '1. Lovelace, Ada\n2. Peep, Bo',
    '"Lovelace, Ada"\r\n"Peep, Bo"',
    '"Lovelace, Ada","Peep, Bo"',
    'Lovelace, Ada; Peep, Bo',
    'Lovelace, Ada\t3B\nPeep, Bo\t3B',
    'Name\tClass\nLovelace, Ada\t3B\nPeep, Bo\t3B',
    'Ada Lovelace, Bo Peep',
    'Ada Lovelace <ada@example.org>; Bo Peep <bo@example.org>',
    'Surname\tForename\tSex\nLovelace\tAda\tF\nPeep\tBo\tF',
    'id,first_name,last_name,email\n1,Ada,Lovelace,ada@example.org\n2,Bo,Peep,bo@example.org',
  ])('%j', (text) => expect(read(text).names).toEqual(['Ada Lovelace', 'Bo Peep']));
});

test('names are left as they are written', () => {
  const names = [
    "D'Arcy O'Neil",
    'Mary-Jane',
    'Robert "Bob"',
    'A. J.',
    'Sam 2',
    '李明',
    'נועה',
    '<b>Ben</b>',
  ];
  expect(read(names.join('\n')).names).toEqual(names);
});

test('a child with no surname is kept', () => {
  expect(read('Ada\tLovelace\t3B\nBo\t\t3B').names).toEqual(['Ada Lovelace', 'Bo']);
});

test('two parts to a line can be read in five ways, and a plain list in one', () => {
  const text = 'Ada, Bo\nCy, Di';
  const ways = nameTable(text).readings.map((reading) => [reading, read(text, { reading }).names]);
  expect(Object.fromEntries(ways)).toEqual({
    separate: ['Ada', 'Bo', 'Cy', 'Di'],
    together: ['Ada Bo', 'Cy Di'],
    turned: ['Bo Ada', 'Di Cy'],
    first: ['Ada', 'Cy'],
    second: ['Bo', 'Di'],
  });
  expect(nameTable('Ada\nBo').readings).toEqual(['separate']);
  expect(nameTable(CLASS_LIST.join(', ')).readings).toEqual(['separate']);
  expect(read(CLASS_LIST.join(', ')).names).toEqual(CLASS_LIST);
});

test('everything that is passed over has its reason', () => {
  const long = 'x'.repeat(101);
  expect(read(`Name\nADA\nBo\nbo\n28\n${long}\nbo@example.org`, { here: ['Ada'] })).toEqual({
    names: ['Bo'],
    passedOver: [
      { text: 'Name', reason: 'heading' },
      { text: 'ADA', reason: 'here' },
      { text: 'bo', reason: 'repeat' },
      { text: '28', reason: 'notAName' },
      { text: long, reason: 'tooLong' },
      { text: 'bo@example.org', reason: 'notAName' },
    ],
  });
});

test('blank text has no names, and reading stops just past the limit', () => {
  expect(read(' \n\t,\n')).toEqual({ names: [], passedOver: [] });
  const many = Array.from({ length: 1000 }, (_, number) => `Kid${number}`);
  expect(read(many.join('\n')).names).toHaveLength(MOST_NAMES + 1);
});

test('nobody shares an avatar until all 35 are taken', () => {
  const avatars = withAvatars(CLASS_LIST, [{ avatar: 'fox' }]).map(({ avatar }) => avatar);
  expect(new Set(['fox', ...avatars.slice(0, 34)]).size).toBe(35);
  expect(new Set(avatars.slice(34)).size).toBe(6);
});

test('a Chinese list may have its own colon and comma, and puts the family name first', () => {
  expect(nameTable('三班：小明，小红，小华')).toMatchObject({
    headings: ['三班:'],
    rows: [['小明', '小红', '小华']],
  });
  expect(nameTable('Surname\tFirst name\n王\t小明\n李\t华').readings[0]).toBe('together');
});
