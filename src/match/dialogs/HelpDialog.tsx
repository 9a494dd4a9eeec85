import type { ComponentChildren, VNode } from 'preact';
import type { Profile } from '../../storage/schema.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ReadAloud } from '../ReadAloud.tsx';
import { t as matchText } from '../text.ts';
import { t } from './text.ts';

interface HelpDialogProps {
  player: Profile;
  onClose: () => void;
  /** The game's own help. */
  children: ComponentChildren;
}

export function HelpDialog({ player, onClose, children }: HelpDialogProps): VNode {
  return (
    <Dialog title={matchText('help')} onClose={onClose}>
      {children}
      <ReadAloud player={player} />
      <a class="plain-link" href="#/grown-ups">
        {t('grownUps')}
      </a>
    </Dialog>
  );
}
