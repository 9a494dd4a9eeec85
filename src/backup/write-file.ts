import { read } from '../storage/database.ts';
import { localDay } from '../lib/dates.ts';
import { APP, BACKUP_VERSION, SECTIONS } from './contents.ts';
import { readDevice, recoverAllUnsavedMoves } from './device.ts';
import { inSlices, reportingPause, portion, type OnProgress, type Pause } from '../storage/slices.ts';

/** One row to a line: readable, and a quarter of the size of fully indented JSON. */
async function listParts(rows: unknown[], pause: Pause): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  await inSlices(rows, pause, (slice, start) => {
    const lines = slice.map((row) => `\n    ${JSON.stringify(row)}`);
    parts.push(new Blob([start > 0 ? ',' : '', lines.join(',')]));
  });
  return ['[', ...parts, rows.length > 0 ? '\n  ]' : ']'];
}

export async function writeBackupFile(onProgress: OnProgress = () => {}): Promise<File> {
  await recoverAllUnsavedMoves();
  const device = await read((tables) => readDevice(tables, (done) => onProgress(0.7 * done)));
  // One bad row on this device must not make the whole file unusable.
  const damaged = device.damaged.filter(({ key }) => device.setAside.every((entry) => entry.key !== key));
  const sections = { ...device, setAside: [...device.setAside, ...damaged] };
  const pause = reportingPause(onProgress);

  const now = new Date();
  const heading = { version: BACKUP_VERSION, app: APP, madeAt: now, settings: device.settings };
  const fields = Object.entries(heading).map(([name, value]) => `\n  "${name}": ${JSON.stringify(value)}`);
  const parts: BlobPart[] = ['{', fields.join(',')];
  for (const section of SECTIONS) {
    const list = await listParts(sections[section], portion(pause, 0.7, section === 'results' ? 1 : 0.7));
    parts.push(`,\n  "${section}": `, ...list);
  }
  return new File([...parts, '\n}\n'], `${APP}-backup-${localDay(now.getTime())}.json`, {
    type: 'application/json',
  });
}
