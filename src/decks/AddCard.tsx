import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useObservable } from '../lib/observable.ts';
import { newId } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { nextIcon, pencilIcon } from '../ui/icons.ts';
import { Card } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import pictures from './decks.pictures.json';
import { BLANK_ENTRY } from './entries.ts';
import { pickedFiles } from './files.ts';
import { pasteIcon } from './icons.ts';
import { activity, importFiles, importPasted, pasted, stopReading } from './imports.ts';
import { text } from './text.ts';
import { openEditor } from './unsaved.ts';

const importPicked = (files: File[]): void => void importFiles(pickedFiles(files));
const writeDeck = (): void => void openEditor({ id: newId(), category: '', entries: [BLANK_ENTRY] });

export function AddCard(): VNode {
  const { progress, problem } = useObservable(activity);
  const words = useObservable(pasted);
  const [isPasting, setPasting] = useState(words !== '');
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (words) setPasting(true);
  }, [words]);
  useLayoutEffect(() => {
    if (!words) box.current?.focus();
  }, [isPasting]);

  return (
    <Card title={text.add}>
      <div class="decks-drop">
        <Picture src={pictures.folder} />
        <p>
          <b>{text.dropHere}</b> <small>{text.kinds}</small>
        </p>
      </div>
      <div class="decks-buttons">
        <FileButton label={text.pickFiles} pick="many" onFiles={importPicked} />
        <FileButton label={text.pickFolder} pick="folder" onFiles={importPicked} />
        <Button icon={pasteIcon} pressed={isPasting} onClick={() => setPasting(!isPasting)}>
          {text.paste}
        </Button>
        <Button icon={pencilIcon} onClick={writeDeck}>
          {text.write}
        </Button>
      </div>
      {isPasting && (
        <>
          <label class="field">
            {text.pasteHere}
            <textarea
              ref={box}
              rows={6}
              dir="auto"
              spellcheck={false}
              placeholder={text.pasteExample}
              value={words}
              onInput={({ currentTarget }) => pasted.set(currentTarget.value)}
            />
          </label>
          <Button kind="primary" icon={nextIcon} onClick={() => void importPasted()}>
            {text.readPasted}
          </Button>
        </>
      )}
      {progress && (
        <div class="decks-row">
          <p role="status">{progress}</p>
          <Button onClick={stopReading}>{text.stop}</Button>
        </div>
      )}
      {problem && <p role="alert">{problem}</p>}
    </Card>
  );
}
