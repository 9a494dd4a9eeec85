import { LANGUAGES } from '../../src/build/languages.ts';
import { PLAYERS } from '../e2e/players/index.ts';
import { BUDGETS, codeBytes, codeFiles, offlineBytes } from '../e2e/sizes.ts';
import { withPhone } from './phone.ts';

const inKilobytes = (bytes) => Number((bytes / 1000).toFixed(1));

const row = (bytesIn, budget) => ({
  ...Object.fromEntries(LANGUAGES.map(({ tag }) => [tag, inKilobytes(bytesIn(tag))])),
  target: inKilobytes(budget),
  met: LANGUAGES.every(({ tag }) => bytesIn(tag) <= budget),
});

export function benchBytes() {
  return withPhone(async ({ app, open }) => {
    const table = {};
    for (const game of [undefined, ...Object.keys(PLAYERS)]) {
      const page = await open(app, { reducedMotion: 'reduce' });
      const files = await codeFiles(page, game);
      table[game ?? 'home'] = row((tag) => codeBytes(files, tag), game ? BUDGETS.game : BUDGETS.home);
      await page.close();
    }
    console.log('Gzipped HTML, CSS, JS and messages, and the whole offline copy, in kB');
    console.table({ ...table, 'offline copy': row(offlineBytes, BUDGETS.offline) });
  });
}
