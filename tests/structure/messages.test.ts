import { parse } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CATALOGUES, CODE, nodesOf, resolveFrom, textOf } from './source.ts';

// The type checker knows a catalogue's ids, but not which values each message needs, nor which go unused.

const MESSAGES = new Map(CATALOGUES.map((file) => [file, JSON.parse(textOf(file))]));

/** The catalogue behind a file's own `t`, if it makes one. */
function catalogueOf(file) {
  const [, path] = /import english from '([^']+)'/.exec(textOf(file)) ?? [];
  return path && resolveFrom(file, path);
}

/** The catalogue behind each name that a file translates with. */
function translatorsIn(file) {
  const imported = [...textOf(file).matchAll(/import \{[^}]*?\bt(?: as (\w+))?\b[^}]*\} from '(\.[^']+)'/g)];
  return new Map([
    ['t', catalogueOf(file)],
    ...imported.map(([, name = 't', path]) => [name, catalogueOf(resolveFrom(file, path))]),
  ]);
}

/** Patterns for the ids that an argument can be: a string, a template, or a choice between those. */
function patternsOf(id) {
  if (ts.isConditionalExpression(id)) return [id.whenTrue, id.whenFalse].flatMap(patternsOf);
  const parts = ts.isTemplateExpression(id)
    ? [id.head, ...id.templateSpans.map(({ literal }) => literal)]
    : [id];
  expect(parts[0].kind, `Spell out the id in ${id.parent.getText()}`).toBeOneOf([
    ts.SyntaxKind.StringLiteral,
    ts.SyntaxKind.TemplateHead,
  ]);
  return [new RegExp(`^${parts.map(({ text }) => text.replaceAll('.', '\\.')).join('[^.]+')}$`)];
}

function usesIn(file) {
  const translators = translatorsIn(file);
  return nodesOf(file)
    .filter((node) => ts.isCallExpression(node) && translators.get(node.expression.getText()))
    .flatMap(({ expression, arguments: [id, values] }) => {
      const catalogue = translators.get(expression.getText());
      const patterns = patternsOf(id);
      const given = values?.properties?.map(({ name }) => name?.getText()) ?? [];
      return Object.keys(MESSAGES.get(catalogue))
        .filter((known) => patterns.some((pattern) => pattern.test(known)))
        .map((known) => ({ file, catalogue, id: known, given }));
    });
}

function valuesIn(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => valuesIn(option.value)),
  ]);
}

const USES = CODE.flatMap(usesIn);

test('every message is given the values that it names', () => {
  const lacking = USES.flatMap(({ file, catalogue, id, given }) =>
    valuesIn(parse(MESSAGES.get(catalogue)[id]))
      .filter((name) => !given.includes(name))
      .map((name) => `${file}: "${id}" needs { ${name} }`),
  );
  expect(USES).not.toEqual([]);
  expect([...new Set(lacking)]).toEqual([]);
});

test.each(CATALOGUES)('every message in %s is used', (file) => {
  const used = new Set(USES.filter(({ catalogue }) => catalogue === file).map(({ id }) => id));
  expect(Object.keys(MESSAGES.get(file)).filter((id) => !used.has(id))).toEqual([]);
});

test.each(CATALOGUES)('no message in %s is a fragment to be joined to another', (file) => {
  expect(Object.values(MESSAGES.get(file)).filter((message) => /^[\s,.:;]|\s$/.test(message))).toEqual([]);
});

test.each(CATALOGUES)('no message in %s names a style, such as `percent`, that would be ignored', (file) => {
  const namedStyle = /\{\s*\w+\s*,\s*(number|date|time)\s*,\s*\w/;
  expect(Object.values(MESSAGES.get(file)).filter((message) => namedStyle.test(message))).toEqual([]);
});
