import { useEffect } from 'preact/hooks';
import { read } from '../../../storage/database.ts';
import { t } from '../text.ts';
import { linkTrouble, readLink } from './link.ts';
import { loadFileActions } from './load-actions.ts';

/** Brings any linked file and the score table into step: at once, and again when `moment` changes. */
export function useLinkedFile(moment?: unknown): void {
  useEffect(() => {
    void read(readLink).then(
      (file) =>
        file &&
        loadFileActions().then(
          (actions) => actions.syncLink(file),
          () => linkTrouble.set({ message: t('scores.unavailable') }),
        ),
    );
  }, [moment]);
}
