import { MAX_FILE_MB, MAX_NESTING, MAX_PACKED_KB, MAX_UNPACKED_MB } from './limits.ts';
import type { Problem } from './problem.ts';
import { t } from './text.ts';

export function describeProblem(problem: Problem): string {
  return t(`problem.${problem}`, {
    fileMb: MAX_FILE_MB,
    packedKb: MAX_PACKED_KB,
    unpackedMb: MAX_UNPACKED_MB,
    levels: MAX_NESTING,
  });
}
