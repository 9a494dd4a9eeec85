import { hasStockName, withoutStockNames } from '../stock-names.ts';
import { pagesOf } from '../slices.ts';
import type { Tables } from '../tables.ts';

export async function clearStockNames({ tables }: { tables: Tables }): Promise<void> {
  for (const store of ['results', 'saves', 'setAside'] as const) {
    for await (const page of pagesOf(tables, store)) {
      for (const [key, row] of page) {
        const cleared = withoutStockNames(row);
        if (!Object.is(cleared, row)) tables.put(store, key, cleared);
      }
    }
  }
  // A result's score copies its seat's name. A score without a result was loaded, and its name is a person's own.
  for await (const page of pagesOf(tables, 'scores')) {
    for (const [key, score] of page) {
      if (hasStockName(score) && (await tables.get('results', key)))
        tables.put('scores', key, { ...score, name: '' });
    }
  }
}
