import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

export const chunksOf = (bundle: Rolldown.OutputBundle): Chunk[] =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

/** The scripts that must load before this one, however indirectly. */
export function importsOf(chunk: Chunk, bundle: Rolldown.OutputBundle): Chunk[] {
  const directly = ({ imports }: Chunk): Chunk[] =>
    chunksOf(bundle).filter(({ fileName }) => imports.includes(fileName));
  const found = new Set(directly(chunk));
  for (const each of found) for (const next of directly(each)) found.add(next);
  return [...found];
}
