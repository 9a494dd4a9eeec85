import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { backIcon } from '../ui/icons.ts';
import '../ui/page.css';
import { t } from './text.ts';

interface RefusalProps {
  /** Why, in whole sentences. */
  children: ComponentChildren;
  onClose: () => void;
}

export function Refusal({ children, onClose }: RefusalProps): VNode {
  return (
    <div class="card">
      <div role="alert">{children}</div>
      <Button icon={backIcon} onClick={onClose}>
        {t('scan.back')}
      </Button>
    </div>
  );
}
