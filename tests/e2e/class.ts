import { groupBy } from '../../src/lib/group-by.ts';
import { rowsFor } from '../progress/results.ts';
import { openWith } from './planted.ts';

/** Opens a route on a device that has all this. The first child is the current player, and is not asked who they are. */
export function openWithClass(page, route, { children, results = [], tasks = [], decks = [] }) {
  const rows = [...groupBy(results, ({ seats }) => seats[0].profileId)].map(([id, theirs]) =>
    rowsFor(id, theirs),
  );
  return openWith(page, route, {
    profiles: children,
    results,
    stores: {
      totals: rows.flatMap(({ totals }) => totals),
      history: rows.flatMap(({ history }) => history),
      tasks: tasks.map((row) => [row.id, row]),
      decks: decks.map((row) => [row.id, row]),
    },
    localStorage: { 'pocket-playroom:shared-tablet': 'false' },
  });
}
