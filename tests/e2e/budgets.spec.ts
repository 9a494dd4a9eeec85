import { LANGUAGES } from '../../src/build/languages.ts';
import { expect, test } from './app.ts';
import { PLAYERS } from './players/index.ts';
import { codeBytes, codeFiles, limitOf, offlineBytes } from './sizes.ts';

function expectWithinLimit(part, bytesIn) {
  for (const { tag } of LANGUAGES) expect.soft(bytesIn(tag), tag).toBeLessThanOrEqual(limitOf(part, tag));
}

for (const game of [undefined, ...Object.keys(PLAYERS)]) {
  test(`${game ?? 'home'} is within its limit of bytes in every language`, async ({ page }) => {
    const files = await codeFiles(page, game);
    expectWithinLimit(game ?? 'home', (tag) => codeBytes(files, tag));
  });
}

test('the offline copy is within its limit of bytes in every language', () => {
  expectWithinLimit('offline', offlineBytes);
});
