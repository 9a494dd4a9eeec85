import type { Plugin, Rolldown } from 'vite';
import { chunksOf } from './bundle.ts';

const runsOnLaunch = ({ isEntry, name, moduleIds }: Rolldown.OutputChunk): boolean =>
  isEntry || name === 'play' || moduleIds.some((id) => /games\/\w+\/index\.ts$/.test(id));

/**
 * Opens the scripts of home and the games with V8's documented hint. They are then compiled whole, off the main thread,
 * and not one function at a time on every launch and first tap. To other engines it is a comment.
 */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // It must be the first line, and Vite puts one of its own above a `banner`.
      order: 'post',
      handler(_, bundle) {
        for (const chunk of chunksOf(bundle).filter(runsOnLaunch))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
  };
}
