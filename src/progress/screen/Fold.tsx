import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Picture } from '../../ui/Picture.tsx';

interface FoldProps {
  picture: string;
  title: string;
  /** What is inside, in a few words. */
  gist?: string;
  startsOpen?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** One line that opens. What is inside is neither read nor drawn until then. */
export function Fold({
  picture,
  title,
  gist,
  startsOpen = false,
  class: className = '',
  children,
}: FoldProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      class={`progress-fold ${className}`}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <Picture src={picture} />
        <span>
          <b>{title}</b> {gist && <small>{gist}</small>}
        </span>
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
