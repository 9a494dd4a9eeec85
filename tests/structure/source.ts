import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const FILES = ['src', 'machines'].flatMap((root) =>
  readdirSync(root, { recursive: true }).map((path) => join(root, path).replaceAll('\\', '/')),
);

export const filesMatching = (pattern) => FILES.filter((file) => pattern.test(file));
export const CODE = filesMatching(/\.(tsx?|js)$/);
export const CATALOGUES = filesMatching(/\/messages\/[\w-]+\.en\.json$/);

export const textOf = (file) => readFileSync(file, 'utf8');
export const resolveFrom = (file, path) => join(dirname(file), path).replaceAll('\\', '/');

/** Every node of a source file's syntax tree. */
export function nodesOf(file) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, textOf(file), ts.ScriptTarget.Latest, true));
  return nodes;
}
