import { decodeHTML } from 'entities/decode';

const PLAIN = '0123456789+-';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋';

/** Keeps 10² from turning into 102 when its formatting is dropped. */
export function shifted(words: string, direction: 'up' | 'down'): string {
  const digits = direction === 'up' ? RAISED : LOWERED;
  if (/^[\d+-]+$/.test(words)) return words.replace(/./g, (digit) => digits.charAt(PLAIN.indexOf(digit)));
  return direction === 'up' && !/^(st|nd|rd|th|\s*)$/.test(words) ? `^${words}` : words;
}

export const hasPicture = (html: string): boolean => /<img\b/i.test(html);

/** The words of a fragment that its format declares to be HTML. */
export function htmlToText(html: string): string {
  const bare = html
    .replace(/<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<su([pb])>([^<]*)/gi, (_, side: string, words: string) =>
      shifted(words, side.toLowerCase() === 'p' ? 'up' : 'down'),
    )
    .replace(/<\/?(?:br|p|div|li|tr|td|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[/!a-z][^<>]*>/gi, '');
  return decodeHTML(bare).replace(/\s+/g, ' ').trim();
}
