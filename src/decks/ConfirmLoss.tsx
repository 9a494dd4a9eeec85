import type { VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { binIcon } from '../ui/grown-up-icons.ts';

interface ConfirmLossProps {
  title: string;
  effect: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
}

export function ConfirmLoss({ title, effect, yes, no, onYes, onNo }: ConfirmLossProps): VNode {
  return (
    <Dialog title={title} onClose={onNo}>
      <p>{effect}</p>
      <div class="decks-buttons">
        <Button onClick={onNo}>{no}</Button>
        <Button kind="danger" icon={binIcon} onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
