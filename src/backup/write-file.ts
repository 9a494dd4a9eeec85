import { read } from '../storage/database.ts';
import { settings } from '../storage/settings.ts';
import { localDay } from '../lib/dates.ts';
import { APP, BACKUP_VERSION, SECTIONS, type Contents, type Section } from './contents.ts';
import { recoverUnsavedMoves, readContents } from './device.ts';
import { inSlices, reportingPause, portion, type OnProgress, type Pause } from './slices.ts';
import { faultIn } from './rows.ts';

/** One bad row on this device must not make the whole file unusable, so it travels as set aside. */
async function withDamageSetAside(contents: Contents, pause: Pause): Promise<Record<Section, unknown[]>> {
  const sorted: Record<Section, unknown[]> = { ...contents, setAside: [...contents.setAside] };
  for (const section of SECTIONS.filter((name) => name !== 'setAside')) {
    sorted[section] = [];
    await inSlices<unknown>(
      contents[section],
      section === 'results' ? pause : portion(pause, 0, 0),
      (slice) => {
        for (const row of slice) {
          if (faultIn(section, row) === undefined) sorted[section].push(row);
          else sorted.setAside.push({ key: `damaged/${section}/${Object(row).id}`, value: row });
        }
      },
    );
  }
  return sorted;
}

/** One row to a line: readable, and a quarter of the size of fully indented JSON. */
async function listParts(rows: unknown[], pause: Pause): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  await inSlices(rows, pause, (slice, start) => {
    const lines = slice.map((row) => `\n    ${JSON.stringify(row)}`);
    parts.push(new Blob([start > 0 ? ',' : '', lines.join(',')]));
  });
  return ['[', ...parts, rows.length > 0 ? '\n  ]' : ']'];
}

/** Everything on this device, including what a failing disk has left in memory. */
export async function writeBackupFile(onProgress: OnProgress = () => {}): Promise<File> {
  await recoverUnsavedMoves();
  const contents = await read((tables) => readContents(tables, (done) => onProgress(0.4 * done)));
  const pause = reportingPause(onProgress);
  const sections = await withDamageSetAside(contents, portion(pause, 0.4, 0.75));

  const now = new Date();
  const heading = { version: BACKUP_VERSION, app: APP, madeAt: now, settings: settings.get() };
  const fields = Object.entries(heading).map(([name, value]) => `\n  "${name}": ${JSON.stringify(value)}`);
  const parts: BlobPart[] = ['{', fields.join(',')];
  for (const section of SECTIONS) {
    const list = await listParts(sections[section], portion(pause, 0.75, section === 'results' ? 1 : 0.75));
    parts.push(`,\n  "${section}": `, ...list);
  }
  return new File([...parts, '\n}\n'], `${APP}-backup-${localDay(now.getTime())}.json`, {
    type: 'application/json',
  });
}
