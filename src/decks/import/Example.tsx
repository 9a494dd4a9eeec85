import type { VNode } from 'preact';
import { t } from '../text.ts';

/** What to type in place of a file that was refused. */
export function Example({ text }: { text?: string }): VNode | null {
  if (!text) return null;
  return (
    <>
      <p>{t('import.example')}</p>
      <pre class="decks-example" dir="auto">
        {text}
      </pre>
    </>
  );
}
