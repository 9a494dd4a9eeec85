import type { VNode } from 'preact';
import { Picture } from '../../ui/Picture.tsx';
import farm from './farm.svg';

const PARTS = ['sun', 'moon', 'cloud', 'barn', 'tree'];

export function Scenery(): VNode {
  return (
    <div class="pig-scenery">
      {PARTS.map((part) => (
        <i class={`pig-${part}`}>
          <Picture src={`${farm}#${part}`} />
        </i>
      ))}
    </div>
  );
}
