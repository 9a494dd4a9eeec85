import type { VNode } from 'preact';
import './progress-bar.css';

export function ProgressBar({ label, done }: { label: string; done: number }): VNode {
  return (
    <label class="work-in-progress">
      {label}
      <progress value={done} />
    </label>
  );
}
