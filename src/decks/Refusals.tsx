import type { VNode } from 'preact';
import { useObservable } from '../lib/observable.ts';
import { Button } from '../ui/Button.tsx';
import { closeIcon, pencilIcon } from '../ui/icons.ts';
import { refused } from './imports.ts';
import { mendImport } from './mend.ts';
import { Paged } from './Paged.tsx';
import { SkippedList } from './SkippedList.tsx';
import { text } from './text.ts';

/** The files of the last import that gave no deck, each with its reason. */
export function Refusals(): VNode | null {
  const files = useObservable(refused);
  if (files.length === 0) return null;
  return (
    <section class="card decks-tinted" data-accent="red">
      <div class="decks-row">
        <h2>{text.refused(files.length)}</h2>
        <Button kind="round" icon={closeIcon} label={text.dismiss} onClick={() => refused.set([])} />
      </div>
      <Paged what={text.refusedPages} items={files}>
        {(item) => {
          const { message, skipped } = item.reading;
          const retype = (): void => void mendImport(item, { category: '', questions: [] }, skipped);
          return (
            <li key={item.id}>
              <p role="alert">
                <bdi>{item.source.path}</bdi>: <span>{message}</span>
              </p>
              {skipped.length > 0 && (
                <details>
                  <summary>{text.skipped(skipped.length)}</summary>
                  <div class="stack">
                    <SkippedList skipped={skipped} />
                    <Button icon={pencilIcon} onClick={retype}>
                      {text.retype}
                    </Button>
                  </div>
                </details>
              )}
            </li>
          );
        }}
      </Paged>
    </section>
  );
}
