import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { factItem } from '../../../machines/shared/items.ts';
import { formatList, formatProduct, formatTimes, sentences } from '../../i18n/format.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Card } from '../../ui/Page.tsx';
import type { Attempts } from '../attempts.ts';
import { QUICK_MS, statusOf, trickyFacts, type Fact } from '../facts.ts';
import { teachesFacts } from '../kinds.ts';
import { FactMap } from './FactMap.tsx';
import { Invitation } from './Invitation.tsx';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

const MOST_TRICKY = 5;

export function trickyLine(attempts: Attempts): string {
  const tricky = trickyFacts(attempts).slice(0, MOST_TRICKY);
  return tricky.length > 0 ? t('facts.tricky', { facts: formatList(tricky.map(formatTimes), 'unit') }) : '';
}

export function TimesTables({ cards, overview }: SectionProps): VNode | null {
  const [chosen, choose] = useState<Fact | null>(null);
  const { attempts } = overview;
  const teachers = cards.filter(teachesFacts);
  if (teachers.length === 0) return null;
  return (
    <Card title={t('facts.title')} class="holds-fact-map">
      <FactMap attempts={attempts} onChoose={choose} />
      <Invitation cards={teachers.filter(({ isRevision }) => isRevision)}>
        {sentences(t('facts.lead'), trickyLine(attempts))}
      </Invitation>
      {chosen && <FactDialog fact={chosen} attempts={attempts} onClose={() => choose(null)} />}
    </Card>
  );
}

function FactDialog({
  fact,
  attempts,
  onClose,
}: {
  fact: Fact;
  attempts: Attempts;
  onClose: () => void;
}): VNode {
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
