import type { VNode } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { useObservable } from '../lib/useObservable.ts';
import english from './messages/needs-signal.en.json' with { type: 'json' };
import { offlineReady } from './offline.ts';

const t = catalogue(english);

/** A likely reason that a screen would not open. `navigator.onLine` is no help: it is true on any Wi-Fi. */
export function NeedsSignal(): VNode | null {
  return useObservable(offlineReady) ? null : <p>{t('reason')}</p>;
}
