import { createHash } from 'node:crypto';

/** For a file's name, so that the name changes with what it holds. */
export const hashOf = (source: string | Uint8Array): string =>
  createHash('sha256').update(source).digest('hex').slice(0, 8);
