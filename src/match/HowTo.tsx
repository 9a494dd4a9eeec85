import type { ComponentChildren, VNode } from 'preact';
import { useSpoken } from '../ui/voice/script.ts';

interface HowToProps {
  /** A sentence each. */
  steps: string[];
  /** One for each step, sized in `em` and about 1em tall. */
  illustrations: ComponentChildren[];
}

export function HowTo({ steps, illustrations }: HowToProps): VNode {
  useSpoken(() => steps);
  return (
    <ol class="how-to">
      {steps.map((words, step) => (
        <li>
          <div aria-hidden="true">{illustrations[step]}</div>
          <p>{words}</p>
        </li>
      ))}
    </ol>
  );
}
