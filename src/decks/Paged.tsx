import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../machines/shared/list.ts';
import { Pager } from '../ui/Pager.tsx';
import { t } from './text.ts';

const PAGE_SIZE = 20;
/** The menu skips pages rather than grow past this. */
const MOST_JUMPS = 50;

interface PagedProps<T> {
  /** Tells two lists' buttons apart. */
  what: 'questions' | 'skipped' | 'files';
  items: T[];
  /** Turns to this item's page whenever it changes. */
  turnTo?: { index: number };
  children: (item: T, index: number) => ComponentChildren;
}

/** A list that draws one page at a time, however long it is. */
export function Paged<T>({ what, items, turnTo, children }: PagedProps<T>): VNode {
  const [wanted, setWanted] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const first = page * PAGE_SIZE;
  const stride = Math.ceil(pages / MOST_JUMPS);

  useLayoutEffect(() => turnTo && setWanted(Math.floor(turnTo.index / PAGE_SIZE)), [turnTo]);

  function turn(to: number): void {
    setWanted(to);
    list.current?.scrollIntoView();
  }

  return (
    <div class="stack">
      <ul ref={list} class="decks-list">
        {items.slice(first, first + PAGE_SIZE).map((item, at) => children(item, first + at))}
      </ul>
      {pages > 1 && (
        <Pager
          previous={{
            label: t(`pager.previous.${what}`),
            disabled: page === 0,
            onClick: () => turn(page - 1),
          }}
          next={{
            label: t(`pager.next.${what}`),
            disabled: page === pages - 1,
            onClick: () => turn(page + 1),
          }}
        >
          <select
            aria-label={t(`pager.page.${what}`)}
            value={page}
            onChange={({ currentTarget }) => turn(Number(currentTarget.value))}
          >
            {range(pages)
              .filter((each) => each % stride === 0 || each === page || each === pages - 1)
              .map((each) => (
                <option key={each} value={each}>
                  {t('pager.span', {
                    first: each * PAGE_SIZE + 1,
                    last: Math.min((each + 1) * PAGE_SIZE, items.length),
                    total: items.length,
                  })}
                </option>
              ))}
          </select>
        </Pager>
      )}
    </div>
  );
}
