import { LETTER, nameOf, positionOf } from './labels.ts';
import { ANSWER, pattern } from './words.ts';

const LEAD = /^[^\p{Nd}:：]{1,30}[:：]\s?/u;
const SAYS_KEY = pattern(`^\\P{L}{0,4}${ANSWER}(?!\\p{L})`);
const LETTERED = pattern(
  `(?:q|\\|\\s?)?(\\p{Nd}{1,4})\\s?[-–—.):=、．|]{0,2}\\s?\\(?(${LETTER}|[①-⑧])(?!\\p{L})[).]?[\\s,;|·•/，；、]{0,3}`,
  'g',
);
const RANGE = /(\d{1,4})\s?[-–—~～]{1,2}\s?\d{1,4}\s?[.:：、]?\s?((?:[A-H]\s?){2,20})[\s,;]?/g;
const COUNTED = /(?:^|[,;]?\s)(\p{Nd}{1,4})(?:\s?[-–)=]\s?|[.:](?!\d)\s?)/gu;
/** Only a letter is surely the answer where a Markdown table has a third column. */
const ROW = /^\|\s?(\d+)\.?\s?\|\s?(?:([^|]+)|([A-H](?:[.)][^|]*)?)\s?\|([^|]+))\|$/;

/** The lines that "1-b, 2-a", "1-5 BACDA", "| 1 | Paris |" or "Answers: 1. Paris 2. Rome" stand for. */
export function keyEntriesIn(line: string, isInKey: boolean): string[] | undefined {
  const [, index, only, answer = only, reason] = ROW.exec(line) ?? [];
  if (answer) return [`${index}. ${answer.trim()}`, ...(reason ? [`Explanation: ${reason.trim()}`] : [])];
  if (isInKey && /^A\d+[.):]/.test(line)) return [line.slice(1)];
  const lead = LEAD.exec(line)?.[0] ?? '';
  const body = line.slice(lead.length);
  if (!/^[q|\s]{0,2}\p{Nd}/iu.test(body)) return undefined;
  const entries = lettersIn(body) ?? (isInKey || SAYS_KEY.test(lead) ? textsIn(body) : undefined) ?? [];
  // "Answer: 2) Cow" is no key.
  return entries.length > (isInKey && !lead ? 0 : 1) ? [lead.trim(), ...entries].filter(Boolean) : undefined;
}

function lettersIn(body: string): string[] | undefined {
  const spelt = body.replace(RANGE, (_, first: string, letters: string) =>
    [...letters.replace(/\s/g, '')].map((letter, at) => `${Number(first) + at}${letter} `).join(''),
  );
  const found = spelt.replace(LETTERED, '') === '' ? [...spelt.matchAll(LETTERED)] : undefined;
  const areLabels = found?.every(({ 2: letter = '' }) => positionOf(nameOf(letter)) >= 0 || letter === 'T');
  return areLabels ? found?.map(([, index, letter]) => `${index}. ${letter}`) : undefined;
}

/** A number starts an entry only in its turn. */
function textsIn(body: string): string[] | undefined {
  let last = NaN;
  const parted = body.replace(COUNTED, (whole, digits: string, start: number) => {
    const index = Number(nameOf(digits));
    return start === 0 || index === last + 1 ? `\n${(last = index)}. ` : whole;
  });
  const entries = parted.split('\n').slice(1);
  return entries.length > 1 ? entries : undefined;
}
