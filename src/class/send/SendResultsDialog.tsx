import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS, localDay } from '../../lib/dates.ts';
import { Send } from '../../parcels/Send.tsx';
import { useStored } from '../../storage/useStored.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { packResults } from './pack.ts';
import { t } from './text.ts';

/** In days. The first spares a day, so that last Friday morning is still in this Friday afternoon's. */
const PERIODS = [8, 30, Infinity] as const;

export function SendResultsDialog({ onClose }: { onClose: () => void }): VNode {
  const [days, setDays] = useState<number>(PERIODS[0]);
  const parcel = useStored([], (tables) => packResults(tables, Date.now() - days * DAY_MS), [days]);
  const count = parcel?.body.results?.length ?? 0;
  return (
    <Dialog title={t('results')} onClose={onClose}>
      <Chips
        legend={t('period')}
        hide="legend"
        chips={PERIODS.map((value) => ({
          value,
          label: value === Infinity ? t('period.all') : t('period.days', { days: value }),
        }))}
        value={days}
        onChange={setDays}
      />
      <small aria-live="polite">
        {parcel && (count > 0 ? t('results.note', { count }) : t('results.none'))}
      </small>
      {parcel && count > 0 && (
        <Send parcel={parcel} fileName={`pocket-playroom-results-${localDay(Date.now())}`} />
      )}
    </Dialog>
  );
}
