import { useLayoutEffect } from 'preact/hooks';
import { withPlainDigits } from '../../i18n/digits.ts';

/** What a key types in another script, or while an input method has it. */
const NOT_LATIN = /^(?:[^ -\u024f]+|Process)$/;

/**
 * The Latin letter or the digit that a key stands for. A Russian or Arabic keyboard has those letters beside its own,
 * where an American one has them, and a French one has its digits above `&`, `é` and the rest.
 */
export function shortcutOf({ key = '', code = '', shiftKey }: KeyboardEvent): string {
  const typed = withPlainDigits(key);
  if (/^[a-z\d]$/i.test(typed)) return typed;
  if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);
  return code.startsWith('Key') && NOT_LATIN.test(key) ? code.slice(-1) : key;
}

/** Hears keys pressed anywhere on the screen, but not in a dialog, held down, or meant for the browser. */
export function useShortcuts(onKey: (key: string, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, altKey, repeat } = event;
      if (!ctrlKey && !metaKey && !altKey && !repeat && !document.querySelector('dialog[open]'))
        onKey(shortcutOf(event), event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onKey]);
}
