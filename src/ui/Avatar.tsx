import type { VNode } from 'preact';
import pictures from './avatars.pictures.json';
import { Picture } from './Picture.tsx';

export function Avatar({ avatar }: { avatar: string }): VNode {
  const known = Object.hasOwn(pictures, avatar) ? (avatar as keyof typeof pictures) : 'guest';
  return <Picture src={pictures[known]} />;
}
