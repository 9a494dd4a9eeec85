import { groupBy } from '../../src/lib/group-by.ts';
import { rowsFor } from '../progress/results.ts';
import { storeRows } from './app.ts';
import { openWith } from './planted.ts';

/** Opens a route on a device that has all this. The first child is the current player, and is not asked who they are. */
export async function openWithClass(page, route, { children, results = [], tasks = [], decks = [] }) {
  await openWith(page, 'about', { profiles: children, results });
  const rows = [...groupBy(results, ({ seats }) => seats[0].profileId)].map(([id, theirs]) =>
    rowsFor(id, theirs),
  );
  for (const store of ['totals', 'history'])
    await storeRows(
      page,
      store,
      rows.flatMap((theirs) => theirs[store]),
    );
  for (const [store, rows] of Object.entries({ tasks, decks }))
    await storeRows(
      page,
      store,
      rows.map((row) => [row.id, row]),
    );
  await page.evaluate(() => localStorage.setItem('pocket-playroom:shared-tablet', 'false'));
  await page.goto('about:blank');
  await page.goto(`./#/${route}`);
}
