import type { ComponentChildren, VNode } from 'preact';
import { Button } from './Button.tsx';
import { backIcon, nextIcon } from './icons.ts';
import './pager.css';

type Arrow = { label: string; disabled: boolean; onClick: () => void };

/** Two arrows, with `children` between them to say which page this is. */
export function Pager(props: { previous: Arrow; next: Arrow; children: ComponentChildren }): VNode {
  return (
    <div class="pager" data-repeats>
      <Button kind="round" icon={backIcon} {...props.previous} />
      {props.children}
      <Button kind="round" icon={nextIcon} {...props.next} />
    </div>
  );
}
