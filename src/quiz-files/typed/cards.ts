import { unusable } from '../draft.ts';
import type { Draft } from '../draft.ts';
import { share } from '../lists.ts';
import { onLine } from '../places.ts';
import type { TypedLine } from './shapes.ts';
import { t } from './text.ts';

/** Those least likely to occur inside a card come first. A dash is no separator in a bare sum. */
const BETWEEN_SIDES = [
  /::/,
  /[-=]{1,2}>|[→⇒]/,
  /\s[=＝]\s/,
  /\s[-–—]{1,2}\s/,
  /[=＝]/,
  /:\s|：/,
  /[–—]/,
  /:/,
  / \/ /,
  /-\s|\s-/,
  /-/,
];
const PAIRED_SHARE = 0.75;
const NUMBERING = /^(?:\p{Nd}{1,5}(?:[.)]\s|、)|[-*•]\s)\s*/u;
const SUM = /^[\d\s.,+×x*÷/:−-]+$/;
const HEADINGS = /^(?:term|word|front|question)\W+(?:definition|meaning|translation|back|answer)$/i;
const SAMPLE = 400;

/** Quizlet's export and other lists of pairs, with whichever separator their author chose. */
export function cardsIn(typed: TypedLine[]): { drafts: Draft[]; title?: string } | undefined {
  const [only] = typed.length === 1 ? typed : [];
  const split = only?.words
    .split(/##/.test(only.words) ? '##' : /[;|]/, 100_000)
    .map((words) => ({ ...only, words }));
  const all = (split ?? typed).filter(({ words }) => words.trim() && !HEADINGS.test(words));
  const isNumbered = share(all, ({ words }) => NUMBERING.test(words)) > 0.5;
  const lines = isNumbered ? all.map((line) => ({ ...line, words: line.words.replace(NUMBERING, '') })) : all;

  // Quizlet lets its users type any separator, such as @@.
  const invented = /([@#$%^*~_<>])\1{0,4}/.exec(lines.at(-1)?.words ?? '')?.slice(0, 1) ?? [];
  const sample = lines.slice(0, SAMPLE);
  const separator = [...BETWEEN_SIDES, ...invented].find((each) =>
    arePairs(sample.map(({ words }) => sidesOf(words, each))),
  );
  if (!separator) return undefined;

  let title: string | undefined;
  const drafts = lines.flatMap(({ words, number, afterBlank, isHeading }, at): Draft | Draft[] => {
    const [question = '', back, ...more] = sidesOf(words, separator);
    const standsApart = at === 0 && lines[1]?.afterBlank && lines[2]?.afterBlank === false;
    if (
      isHeading ||
      standsApart ||
      (back === undefined &&
        (at === 0 || (afterBlank && lines[at + 1]?.afterBlank === false && !/[-=:]/.test(words))))
    ) {
      if (at === 0) title = words;
      if (back === undefined || isHeading) return [];
    }
    if (back === undefined || more.length > 0 || standsApart)
      return unusable(onLine(number), words, t('notAPair'));
    return { place: onLine(number), question, options: [], back };
  });
  return { drafts, title };
}

function sidesOf(words: string, separator: RegExp | string): string[] {
  const sides = words.split(separator, 4).map((side) => side.replaceAll('\t', ' ').trim());
  const isSum =
    SUM.test(words) && sides.length === 2 && /^[\d.,]+$/.test(sides[0] ?? '') && !/[=]/.test(words);
  return isSum ? [words] : sides.filter(Boolean);
}

function arePairs(rows: string[][]): boolean {
  const body = rows.slice(
    Math.max(
      rows.findIndex(({ length }) => length > 1),
      0,
    ),
  );
  const pairs = body.filter(({ length }) => length === 2);
  const fronts = new Set(pairs.map(([front]) => front));
  const mostlyPaired =
    2 * pairs.length >= rows.length && share(body, ({ length }) => length > 1) >= PAIRED_SHARE;
  // "Q: …" and "A: …" lines split in two as well, but their fronts repeat.
  return mostlyPaired && fronts.size > 1 && 2 * fronts.size > pairs.length;
}
