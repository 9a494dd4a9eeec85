import { afterEach, expect, test } from 'vitest';
import { readWager } from '../../machines/stake/wager.ts';
import { plainWager } from '../../src/games/stake/typed-wager.ts';
import { withPlainDigits } from '../../src/i18n/digits.ts';
import { language } from '../../src/i18n/language.ts';
import { shortcutOf } from '../../src/ui/input/shortcuts.ts';

afterEach(() => language.set('en'));

test('the digits of every numbering system are read', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  expect(new Set(written.map(withPlainDigits))).toEqual(new Set(['9876543210']));
});

test.each([
  ['en', '٨', { wager: 8 }],
  ['en', '۸', { wager: 8 }],
  ['en', '1,500', { wager: 1500 }],
  ['hi', '१,००,०००', { wager: 100_000 }],
  ['zh-Hans', '１，５００', { wager: 1500 }],
  ['zh-Hans', '２．５', { fault: 'fractional' }],
  ['zh-Hans', '－８', { fault: 'negative' }],
  ['ar', '\u200f١٬٥٠٠', { wager: 1500 }],
  ['ar', '١٫٥٠٠', { fault: 'fractional' }],
  ['de', '1.500', { wager: 1500 }],
  ['de', '1.500,00', { wager: 1500 }],
  ['de', '1,500', { fault: 'fractional' }],
  ['fr', '1\u202f500', { wager: 1500 }],
  ['en', '²', { fault: 'non-numeric' }],
])('in %s, a wager of %s reads as %o', (tag, typed, reading) => {
  language.set(tag);
  expect(readWager(plainWager(typed), 1e6)).toEqual(reading);
});

test.each([
  ['Russian', { key: 'ф', code: 'KeyA' }, 'A'],
  ['Arabic', { key: 'لا', code: 'KeyB' }, 'B'],
  ['Arabic', { key: '٣', code: 'Digit3' }, '3'],
  ['Greek', { key: 'ψ', code: 'KeyC' }, 'C'],
  ['Hindi', { key: '्', code: 'KeyD' }, 'D'],
  ['Chinese', { key: 'Process', code: 'KeyA' }, 'A'],
  ['French', { key: 'é', code: 'Digit2' }, '2'],
  ['French', { key: 'a', code: 'KeyQ' }, 'a'],
  ['French', { key: 'q', code: 'KeyA' }, 'q'],
  ['American', { key: '!', code: 'Digit1', shiftKey: true }, '!'],
  ['American', { key: 'Backspace', code: 'Backspace' }, 'Backspace'],
])('on a %s keyboard, %o is %s', (_, event, shortcut) => {
  expect(shortcutOf(event)).toBe(shortcut);
});
