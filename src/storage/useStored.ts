import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../i18n/language.ts';
import { watchStores } from './changes.ts';
import { read } from './database.ts';
import type { StoreName } from './schema.ts';
import type { Work } from './tables.ts';

/** Reads, and reads again when `inputs`, the language or any of `stores` change. Undefined until the first read is back. */
export function useStored<T>(stores: StoreName[], work: Work<T>, inputs: unknown[]): T | undefined {
  const [loaded, setLoaded] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    const load = (): void =>
      void read(work).then(
        (value) => isCurrent && setLoaded({ value }),
        (error: unknown) => isCurrent && setLoaded({ error }),
      );
    load();
    const stopWatching = watchStores(stores, load);
    return () => {
      isCurrent = false;
      stopWatching();
    };
  }, [language.get(), ...inputs]);
  if (loaded.error) throw loaded.error;
  return loaded.value;
}
