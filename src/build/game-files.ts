import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { chunksOf, importsOf } from './bundle.ts';
import { packsOf } from './packs.ts';

function filesOf(game: string, bundle: Rolldown.OutputBundle): string[] {
  return chunksOf(bundle)
    .filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/games/${game}/index.ts`)))
    .flatMap((chunk) => [chunk, ...importsOf(chunk, bundle)])
    .filter(({ isEntry }) => !isEntry)
    .flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? []), ...packsOf(chunk)])
    .map((file) => basename(file));
}

/** Lists each game's scripts, styles and packs beyond home's own, for head-start.js to ask for all at once. */
export function gameFiles(games: { id: string }[]): Plugin {
  return {
    name: 'game-files',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const lists = games.map(({ id }) => [id, filesOf(id, bundle)]);
        this.emitFile({ type: 'asset', fileName: 'game-files.json', source: JSON.stringify(lists) });
      },
    },
  };
}
