/** How a language is written. */
export interface Writing {
  direction: 'ltr' | 'rtl';
  /** For the letters that Fredoka lacks. */
  fonts: { weight: string; url: string }[];
}

/** base.css names it after Fredoka. */
const FAMILY = 'Round';

let faces: FontFace[] = [];

export function applyWriting(tag: string, { direction, fonts }: Writing): void {
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  for (const face of faces) document.fonts.delete(face);
  faces = fonts.map(({ weight, url }) => new FontFace(FAMILY, `url(${url})`, { weight, display: 'swap' }));
  for (const face of faces) document.fonts.add(face);
}
