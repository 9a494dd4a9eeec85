import ts from 'typescript';
import { expect, test } from 'vitest';
import { CODE, resolveFrom, textOf } from './source.ts';

/** `[from, to]` for every import between source files: static, dynamic or of types alone. */
const IMPORTS = CODE.flatMap((file) =>
  ts
    .preProcessFile(textOf(file))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => [file, resolveFrom(file, fileName)]),
);

/** The first cycle among these edges, as a path; empty if there is none. */
function cycleIn(edges) {
  const cleared = new Set();
  function from(path) {
    const here = path.at(-1);
    if (path.indexOf(here) < path.length - 1) return path.slice(path.indexOf(here));
    if (cleared.has(here)) return [];
    const cycle = edges.filter(([start]) => start === here).map(([, end]) => from([...path, end]));
    cleared.add(here);
    return cycle.find(({ length }) => length > 0) ?? [];
  }
  return edges.map(([start]) => from([start])).find(({ length }) => length > 0) ?? [];
}

const folderOf = (file) => /^(src\/games\/|src\/|machines\/)[^/]+/.exec(file)[0];

test('a cycle is found, and a diamond is none', () => {
  const edges = (...pairs) => pairs.map((pair) => [...pair]);
  expect(cycleIn(edges('ab', 'bc', 'cd', 'db'))).toEqual([...'bcdb']);
  expect(cycleIn(edges('ab', 'ac', 'bd', 'cd'))).toEqual([]);
});

test('no cycle joins two files', () => {
  expect(IMPORTS).toContainEqual(['src/main.tsx', 'src/shell/App.tsx']);
  expect(cycleIn(IMPORTS)).toEqual([]);
});

test('no cycle joins two folders', () => {
  const between = IMPORTS.map((edge) => edge.map(folderOf)).filter(([from, to]) => from !== to);
  expect(cycleIn(between)).toEqual([]);
});
