import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { factItem } from '../../../machines/shared/items.ts';
import { formatProduct, formatTimes, sentences } from '../../i18n/format.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Attempts } from '../attempts.ts';
import { QUICK_MS, statusOf, type Fact } from '../facts.ts';
import { FactMap } from './FactMap.tsx';
import { t } from './text.ts';

export function TimesTables({ attempts }: { attempts: Attempts }): VNode {
  const [chosen, choose] = useState<Fact | null>(null);
  return (
    <>
      <FactMap attempts={attempts} onChoose={choose} />
      <p>{t('facts.lead', { times: formatTimes([3, 4]), turned: formatTimes([4, 3]) })}</p>
      {chosen && <FactDialog fact={chosen} attempts={attempts} onClose={() => choose(null)} />}
    </>
  );
}

type FactDialogProps = { fact: Fact; attempts: Attempts; onClose: () => void };

function FactDialog({ fact, attempts, onClose }: FactDialogProps): VNode {
  const [rows, columns] = fact;
  const tries = attempts.get(factItem(rows, columns)) ?? [];
  const right = tries.filter(([, wasRight]) => wasRight).length;
  return (
    <Dialog title={formatProduct(fact)} onClose={onClose}>
      <div class="fact-array" dir="ltr" style={{ '--rows': rows, '--columns': columns }}>
        <ArrayPicture rows={rows} columns={columns} counting />
      </div>
      <p>
        {sentences(
          t('facts.rows', { rows, columns }),
          rows !== columns && t('facts.turned', { times: formatTimes([columns, rows]) }),
        )}
      </p>
      <p class="quiet">
        {sentences(
          t(`facts.note.${statusOf(attempts, fact)}`, { seconds: QUICK_MS / 1000 }),
          tries.length > 0 && t('facts.tries', { right, asked: tries.length }),
        )}
      </p>
    </Dialog>
  );
}
