import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../machines/shared/list.ts';
import { Button } from '../../ui/Button.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { t } from './text.ts';

const PAGE = 20;

interface BetTableProps {
  count: number;
  headings: string[];
  /** Bets are numbered from 1. */
  rowOf: (number: number) => VNode;
}

/** Bets, newest first, a page at a time. */
export function BetTable({ count, headings, rowOf }: BetTableProps): VNode {
  const [page, setPage] = useState(0);
  const lastPage = Math.ceil(count / PAGE) - 1;
  const newest = count - page * PAGE;
  const shown = Math.min(PAGE, newest);
  const turnTo = (target: number): { disabled: boolean; onClick: () => void } => ({
    disabled: target === page || target < 0 || target > lastPage,
    onClick: () => setPage(target),
  });

  return (
    <>
      {lastPage > 0 && (
        <Pager
          previous={{ label: t('history.newer'), ...turnTo(page - 1) }}
          next={{ label: t('history.older'), ...turnTo(page + 1) }}
        >
          <Button {...turnTo(0)}>{t('history.newest')}</Button>
          <Button {...turnTo(lastPage)}>{t('history.oldest')}</Button>
        </Pager>
      )}
      <table class="figures stake-history">
        <caption aria-live="polite">
          {t('history.showing', { from: newest - shown + 1, to: newest, all: count })}
        </caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{range(shown).map((row) => rowOf(newest - row))}</tbody>
      </table>
    </>
  );
}
