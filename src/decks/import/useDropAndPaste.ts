import { useLayoutEffect, useState } from 'preact/hooks';
import { importer, replacePasted } from './importer.ts';
import { droppedFiles, pickedFiles } from './sources.ts';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/**
 * Takes files dropped anywhere on the page, where a near miss would otherwise leave the app to show the file,
 * and whatever is pasted outside a field. True while files are held over the page.
 */
export function useDropAndPaste(takesPaste: boolean): boolean {
  const [isHeldOver, setHeldOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, listener, { signal: listening.signal });

    on('dragover', (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setHeldOver(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setHeldOver(false));
    on('drop', (event) => {
      setHeldOver(false);
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then((sources) => importer.send({ type: 'READ_FILES', sources }));
    });
    on('paste', ({ clipboardData, target }) => {
      const isInField = target instanceof Element && target.closest('textarea, [type=text], dialog');
      if (!takesPaste || !clipboardData || isInField) return;
      // A spreadsheet copies a picture of its cells along with their text; a file manager, the file's name.
      const words = clipboardData.getData('text/plain');
      const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
      if (files.length > 0) return importer.send({ type: 'READ_FILES', sources: pickedFiles(files) });
      if (!words.trim()) return;
      replacePasted(words);
      importer.send({ type: 'READ_PASTED' });
    });
    return () => listening.abort();
  }, [takesPaste]);
  return isHeldOver;
}
