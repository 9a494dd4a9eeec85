import { csvFile, linesOf } from '../../progress/csv-file.ts';
import { classRows } from './csv-rows.ts';
import type { ClassRecord } from './read-class.ts';
import { isFrom, loadWording } from './wording.ts';

export async function classFile({ pupils, decks, open, closed }: ClassRecord): Promise<File> {
  const items = [...new Set(pupils.flatMap(({ attempts }) => [...attempts.keys()]))];
  const played = decks.map(({ id }) => id).filter((id) => items.some((item) => isFrom(id, item)));
  const rows = classRows(pupils, [...open, ...closed], await loadWording(played));
  return csvFile([linesOf(rows)], 'class', Date.now());
}
