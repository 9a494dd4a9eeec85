import { asciiDigits, LETTER, nameOf, positionOf } from './labels.ts';
import { ANSWER, pattern } from './words.ts';

const LEAD = /^[^\p{Nd}:：]{1,30}[:：]\s?/u;
const SAYS_KEY = pattern(`^\\P{L}{0,4}${ANSWER}(?!\\p{L})`);
const LETTERED = pattern(
  `(?:q|\\|\\s?)?(\\p{Nd}{1,4})\\s?[-–—.):=、．|]{0,2}\\s?\\(?(${LETTER}|[①-⑧])(?!\\p{L})[).]?[\\s,;|，；、]{0,3}`,
  'gy',
);
const RANGE = /(\d{1,4})\s?[-–—~～]{1,2}\s?\d{1,4}\s?[.:：、]?\s?((?:[A-H]\s?){2,20})[\s,;]?/gy;
const COUNTED = /(?:^|[,;]?\s)(\p{Nd}{1,4})(?:\s?[-–)=]\s?|[.:](?!\d)\s?)/gu;

const inOrder = (letters: string, first: number): string[] =>
  (letters.match(/\p{L}/gu) ?? []).map((letter, at) => `${first + at}. ${letter}`);

/** The lines that "1-b, 2-a", "1-5 BACDA", "Answers: B, A, C" or "1. Paris 2. Rome" stand for. */
export function keyEntriesIn(line: string, isInKey: boolean): string[] | undefined {
  const lead = LEAD.exec(line)?.[0] ?? '';
  const body = line.slice(lead.length);
  const allOf = (entry: RegExp): RegExpExecArray[] => {
    const found = body.search(entry) < 0 ? [] : [...body.matchAll(entry)];
    return found.map(([whole]) => whole).join('') === body ? found : [];
  };
  const lettered = allOf(LETTERED);
  const areLabels = lettered.every(({ 2: letter = '' }) => positionOf(nameOf(letter)) >= 0 || letter === 'T');
  const isPlural = lead ? /s\b|key/i.test(lead) : isInKey;

  let entries = allOf(RANGE).flatMap(([, first, letters = '']) => inOrder(letters, Number(first)));
  if (areLabels && lettered.length > (isInKey && !lead ? 0 : 1))
    entries = [...entries, ...lettered.map(([, index, letter]) => `${index}. ${letter}`)];
  else if (isPlural && /^\p{L}(?:[,;]? \p{L}){2,}\.?$/u.test(body)) entries = inOrder(body, 1);
  else if (entries.length === 0 && (isInKey || SAYS_KEY.test(lead))) entries = countedIn(body);
  // "Answer: 2) Cow" is no key.
  return entries.length > (lead ? 1 : 0) ? [lead.trim(), ...entries].filter(Boolean) : undefined;
}

function countedIn(body: string): string[] {
  const numbers: { index: number; start: number; end: number }[] = [];
  for (const { 0: whole, 1: digits = '', index: start } of body.matchAll(COUNTED)) {
    const index = Number(asciiDigits(digits));
    if (start === 0 || index - 1 === numbers.at(-1)?.index)
      numbers.push({ index, start, end: start + whole.length });
  }
  const entries = numbers.map(({ index, end }, at) => `${index}. ${body.slice(end, numbers[at + 1]?.start)}`);
  return entries.length > 1 ? entries : [];
}
