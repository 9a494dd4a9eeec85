// `npm run bench` runs every part; `npm run bench -- taps bots` runs those named.
import { cpus } from 'node:os';
import { benchBots } from './bots.ts';
import { benchBytes } from './bytes.ts';
import { benchClass } from './class.ts';
import { benchDecks } from './decks.ts';
import { benchFrames, benchRest } from './frames.ts';
import { benchColdVisit, benchLaunch } from './loading.ts';
import { benchLongTasks, benchMemory } from './long-play.ts';
import { benchParcels } from './parcels.ts';
import { benchRestore, benchScale } from './scale.ts';
import { benchTaps } from './taps.ts';

const PARTS = {
  bots: benchBots,
  decks: benchDecks,
  bytes: benchBytes,
  cold: benchColdVisit,
  launch: benchLaunch,
  taps: benchTaps,
  frames: benchFrames,
  rest: benchRest,
  tasks: benchLongTasks,
  memory: benchMemory,
  scale: benchScale,
  restore: benchRestore,
  class: benchClass,
  parcels: benchParcels,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) await PARTS[name]();
