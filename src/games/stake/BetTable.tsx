import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../machines/shared/list.ts';
import { Button } from '../../ui/Button.tsx';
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
  const turnTo = (label: string, target: number): VNode => (
    <Button disabled={target === page || target < 0 || target > lastPage} onClick={() => setPage(target)}>
      {label}
    </Button>
  );

  return (
    <>
      {lastPage > 0 && (
        <div class="stake-pager" data-repeats>
          {turnTo(t('history.newest'), 0)}
          {turnTo(t('history.newer'), page - 1)}
          {turnTo(t('history.older'), page + 1)}
          {turnTo(t('history.oldest'), lastPage)}
        </div>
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
