import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../../storage/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { pencilIcon } from '../../ui/grown-up-icons.ts';
import { eraserIcon } from '../../ui/game-icons.ts';
import { nextIcon } from '../../ui/icons.ts';
import { Card } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from '../decks.pictures.json';
import { BLANK_ENTRY, type Entry } from '../entries.ts';
import { TextBox } from '../Fields.tsx';
import { cameraIcon, pasteIcon } from '../icons.ts';
import { importer, replacePasted, useImporter } from './importer.ts';
import { openEditor } from '../open-editor.ts';
import { canPickFolder, pickedFiles } from './sources.ts';
import { t } from '../text.ts';

const importPicked = (files: File[]): void =>
  importer.send({ type: 'READ_FILES', sources: pickedFiles(files) });
const startDeck = (entries: Entry[]): void => void openEditor({ id: newId(), category: '', entries });

export function AddCard(): VNode {
  const { pasted: words, batches, read, problem } = useImporter(({ context }) => context);
  const [batch] = batches;
  const [isPasting, setPasting] = useState(words !== '');
  const box = useRef<HTMLTextAreaElement>(null);
  const hasFolders = canPickFolder(navigator);

  useLayoutEffect(() => {
    if (words) setPasting(true);
  }, [words]);
  useLayoutEffect(() => {
    if (!words) box.current?.focus();
  }, [isPasting]);

  return (
    <Card title={t('import.add')}>
      <div class="decks-drop">
        <Picture src={pictures.folder} />
        <p>
          <b>{t('import.dropHere')}</b> <small>{t('import.kinds')}</small>
        </p>
      </div>
      <div class="decks-buttons">
        <FileButton label={t('import.pickFiles')} pick="many" onFiles={importPicked} />
        {hasFolders && <FileButton label={t('import.pickFolder')} pick="folder" onFiles={importPicked} />}
        <Button icon={pasteIcon} pressed={isPasting} onClick={() => setPasting(!isPasting)}>
          {t('import.paste')}
        </Button>
        <Button icon={pencilIcon} onClick={() => startDeck([BLANK_ENTRY])}>
          {t('import.write')}
        </Button>
        <Button class={hasFolders ? 'decks-wide' : undefined} icon={cameraIcon} onClick={() => startDeck([])}>
          {t('import.photos')}
        </Button>
      </div>
      {isPasting && (
        <>
          <TextBox
            ref={box}
            label={t('import.pasteHere')}
            rows={6}
            spellcheck={false}
            placeholder={t('import.pasteExample')}
            value={words}
            onChange={(typed) => importer.send({ type: 'EDIT_PASTED', words: typed })}
          />
          <div class="decks-steps">
            <Button kind="side" icon={eraserIcon} disabled={!words} onClick={() => replacePasted('')}>
              {t('import.clear')}
            </Button>
            <Button kind="primary" icon={nextIcon} onClick={() => importer.send({ type: 'READ_PASTED' })}>
              {t('import.readPasted')}
            </Button>
          </div>
        </>
      )}
      {batch && (
        <div class="decks-row">
          <p role="status">{t('import.reading', { number: read.length + 1, total: batch.length })}</p>
          <Button onClick={() => importer.send({ type: 'STOP' })}>{t('import.stop')}</Button>
        </div>
      )}
      {problem && <p role="alert">{t(`import.problem.${problem}`)}</p>}
    </Card>
  );
}
