import type { VNode } from 'preact';
import { useObservable } from '../lib/observable.ts';
import { useStored } from '../storage/useStored.ts';
import { Button } from '../ui/Button.tsx';
import { nextIcon } from '../ui/icons.ts';
import { waiting } from './imports.ts';
import { text } from './text.ts';
import { listUnsaved, readTyping } from './unsaved.ts';
import { editorOf, PREVIEW, show } from './view.ts';

/** The way back to files that await their preview, and to decks left in the editor. */
export function Unfinished(): VNode | null {
  const files = useObservable(waiting);
  const unsaved = useStored(['device'], listUnsaved, []) ?? [];
  const rows = [
    ...(files.length > 0 ? [{ name: text.waiting(files.length), view: PREVIEW }] : []),
    ...unsaved.map(({ id, category }) => ({
      name: (readTyping(id)?.category ?? category).trim() || text.untitled,
      view: editorOf(id),
    })),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="card decks-tinted" data-accent="gold">
      <h2>{text.unfinished}</h2>
      {rows.map(({ name, view }) => (
        <div key={view} class="decks-row">
          <p>
            <b dir="auto">{name}</b>
          </p>
          <Button icon={nextIcon} label={text.about(`${text.carryOn}:`, name)} onClick={() => show(view)}>
            {text.carryOn}
          </Button>
        </div>
      ))}
    </section>
  );
}
