import { expect, test } from 'vitest';
import { filesMatching, textOf } from './source.ts';

const SHEETS = filesMatching(/\.css$/);

function linesWith(pattern) {
  return SHEETS.flatMap((file) =>
    textOf(file)
      .split('\n')
      .flatMap((line, index) => (pattern.test(line) ? `${file}:${index + 1}: ${line.trim()}` : [])),
  );
}

test('styles say start and end, never left and right', () => {
  expect(linesWith(/^\s*([\w-]+-)?(left|right)(-[\w-]+)?:|(text-align|float|clear): (left|right)/)).toEqual(
    [],
  );
});

test('no shorthand gives its left and right sides different values', () => {
  const value = String.raw`([^\s(;]+(?:\([^()]*\))?)`;
  const lopsided = new RegExp(
    String.raw`^\s*(?:margin|padding|inset): ${value} ${value} ${value} (?!\2;)${value};`,
  );
  expect(linesWith(lopsided)).toEqual([]);
});

test.each([
  [':has()', /:has\(/],
  ['@container', /@container/],
  ['color-mix()', /color-mix\(/],
  [':dir()', /:dir\(/],
  ['rotate, scale and translate as properties', /^\s*(rotate|scale|translate):/],
  ['container units that SizeBox does not measure', /\dcq(i|b|max)\b/],
])('styles do without %s, which the oldest browsers lack', (_, pattern) => {
  expect(linesWith(pattern)).toEqual([]);
});

test('size containers and the height of the screen each come from the one place that has a fallback', () => {
  const filesWith = (pattern) => SHEETS.filter((file) => pattern.test(textOf(file)));
  expect(filesWith(/container(-type)?:/)).toEqual(['src/ui/base.css']);
  expect(filesWith(/\d[dsl]v[hw]/)).toEqual(['src/ui/tokens.css']);
});

test('no screen claims for itself a class that the shared styles use', () => {
  const isShared = (file) => /^src\/(ui|match)\//.test(file);
  const classesIn = (files, pattern) => files.flatMap((file) => textOf(file).match(pattern) ?? []);
  const sharedSheets = SHEETS.filter(isShared);
  const ownRule = /^\.[\w-]+(?= \{|,$)/gm;
  // Such as `.die.waiting`. Every sheet that has loaded applies to every screen.
  const states = classesIn(sharedSheets, /(?<=\.[a-z][\w-]*)\.[a-z][\w-]*(?=.*[{,]$)/gm);
  const claimed = classesIn(
    SHEETS.filter((file) => !isShared(file)),
    ownRule,
  );
  expect(claimed.filter((name) => states.includes(name))).toEqual([]);
});
