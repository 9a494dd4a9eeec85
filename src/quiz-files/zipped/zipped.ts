import type { Drafts } from '../draft.ts';
import type { ReadOptions } from '../reading.ts';
import { openZip } from './unzip.ts';
import { readWorkbook } from './workbook.ts';

export function readZipped(bytes: Uint8Array, _options: ReadOptions): Drafts {
  return readWorkbook(openZip(bytes));
}
