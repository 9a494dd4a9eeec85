import type { VNode } from 'preact';
import { own } from '../lib/records.ts';
import pictures from './avatars.pictures.json';
import morePictures from './more-avatars.pictures.json';
import { Picture } from './Picture.tsx';

/** The pictures are on two sheets, so that a first visit asks for the small one alone. */
export function Avatar({ avatar }: { avatar: string }): VNode {
  return <Picture src={own(pictures, avatar) ?? own(morePictures, avatar) ?? pictures.guest} />;
}
