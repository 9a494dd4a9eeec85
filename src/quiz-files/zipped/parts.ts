import { toBase64 } from '@exodus/bytes/base64.js';
import type { Picture } from '../../../machines/shared/deck.ts';
import { attribute, elements } from '../xml.ts';
import type { Zip } from './unzip.ts';

const IMAGE_TYPES = [
  ['png', /^.PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8/],
  ['webp', /^RIFF[^]{4}WEBP/],
] as const;

/** The parts that one part of an Office file points to, by the ids that it uses for them. */
export function linksOf(zip: Zip, part: string): Map<string, string> {
  const links = elements(zip.text(part.replace(/[^/]*$/, '_rels/$&.rels')), 'Relationship');
  const resolve = (target: string): string => {
    const path = target.startsWith('/') ? [] : part.split('/').slice(0, -1);
    for (const step of target.split('/')) {
      if (step === '..') path.pop();
      else if (step) path.push(step);
    }
    return path.join('/');
  };
  return new Map(Array.from(links, (link) => [attribute(link, 'Id'), resolve(attribute(link, 'Target'))]));
}

/** A part as a `data:` address, if it is an image of a kind that every browser draws. */
function imageIn(zip: Zip, part: string): string | undefined {
  const bytes = zip.bytes(part);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const type = IMAGE_TYPES.find(([, signature]) => signature.test(start))?.[0];
  return type && `data:image/${type};base64,${toBase64(bytes)}`;
}

export type PictureOf = (part: string, description: string) => Picture;

/** Gathers a file's images as its pictures are met, unpacking each once. One that cannot be drawn is left empty. */
export function picturesIn(zip: Zip): { images: Map<string, string>; pictureOf: PictureOf } {
  const images = new Map<string, string>();
  const pictureOf: PictureOf = (image, description) => {
    if (!images.has(image)) images.set(image, imageIn(zip, image) ?? '');
    return { image, description };
  };
  return { images, pictureOf };
}
