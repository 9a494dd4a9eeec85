import type { Line } from '../ui/voice/script.ts';

/** A deck's own words, which only a voice of its language may say. */
export function inLanguage(language: string | undefined, ...texts: (string | undefined)[]): Line[] {
  return texts.flatMap((text): Line | [] => (text && language ? { text, language } : (text ?? [])));
}
