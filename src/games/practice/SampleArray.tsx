import type { VNode } from 'preact';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';

export function SampleArray(): VNode {
  return (
    <span class="practice-sample">
      <ArrayPicture rows={3} columns={4} />
    </span>
  );
}
