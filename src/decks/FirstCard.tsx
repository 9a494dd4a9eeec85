import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { backIcon } from '../ui/icons.ts';
import { show } from './address.ts';
import { t } from './text.ts';

/** The first card of the preview or the editor. It takes the focus, since what had it is gone. */
export function FirstCard({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, [title]);
  return (
    <section class="card">
      <div class="decks-opening">
        <Button kind="round" icon={backIcon} label={t('allDecks')} onClick={() => show()} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </div>
      {children}
    </section>
  );
}
