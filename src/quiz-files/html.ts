import { decodeHTML, decodeHTMLStrict } from 'entities/decode';

const PLAIN = '0123456789+-';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋';

/** Keeps 10² from turning into 102 when its formatting is dropped. */
export function shifted(words: string, direction: 'up' | 'down'): string {
  const digits = direction === 'up' ? RAISED : LOWERED;
  if (/^[\d+-]+$/.test(words)) return words.replace(/./g, (digit) => digits.charAt(PLAIN.indexOf(digit)));
  if (direction === 'down' || !/[\p{L}\d]/u.test(words) || /^(st|nd|rd|th|er?|ère|ème|[oa])\s*$/.test(words))
    return words;
  return /[+−-]/.test(words.slice(1)) ? `^(${words})` : `^${words}`;
}

/** For formats that allow HTML without declaring it. A lone `<b>` is likelier the subject of a question. */
export const looksLikeHtml = (words: string): boolean =>
  (/<\/[a-z]\w*>|<img\s[^<>]*src|<br ?\/?>/i.test(words) || decodeHTMLStrict(words) !== words) &&
  !/^\s*(<[^<>\s]*( \/)?>|&#?\w+;)\s*$/.test(words);

/** Sounds, films, drawings and MathML, whose half would read as 12. */
export const hasMedia = (html: string): boolean =>
  /<(audio|video|iframe|object|embed|svg|math)[\s>]/i.test(html);

export function imagesIn(html: string): { source: string; description: string }[] {
  return (html.match(/<img\s[^<>]*>/gi) ?? []).map((tag) => {
    const [source = '', description = ''] = ['src', 'alt'].map((name) => {
      const [, , quoted, bare] =
        new RegExp(`\\s${name}=(?:(["'])([^]*?)\\1|([^\\s>]*))`, 'i').exec(tag) ?? [];
      return decodeHTML(quoted ?? bare ?? '').trim();
    });
    return { source, description };
  });
}

/** One space between words, and one line feed between lines. */
export const tidyLines = (words: string): string =>
  words.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();

/** The words and line breaks of a fragment of HTML. */
export function htmlToText(html: string): string {
  const bare = html
    .replace(/<!--[^]*?(?:-->|$)|<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/(<pre\b[^]*?(?:<\/pre>|$))|\n/gi, (_, preformatted?: string) => preformatted ?? ' ')
    .replace(/<\/?(?:br|hr|p|pre|div|li|tr|h\d)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<(?!\/?su[pb]\b)[/!?a-z][^<>]*>/gi, '')
    .replace(/<su([pb])\b[^<>]*>([^<]*)|<\/su[pb]>/gi, (_, side = '', words = '') =>
      shifted(words.replace(/&minus;|−/g, '-'), /p/i.test(side) ? 'up' : 'down'),
    );
  return tidyLines(decodeHTML(bare));
}
