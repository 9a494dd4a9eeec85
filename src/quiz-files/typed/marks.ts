import { nameOf } from './labels.ts';
import { alike } from './pick.ts';
import type { Shape } from './shapes.ts';
import { ANSWER, pattern, RIGHT, WRONG } from './words.ts';

export interface Option {
  line: Shape;
  label?: string;
  text: string;
}

/** The options without their marks, and the positions of those that had one. */
export interface Marks {
  texts: string[];
  right: number[];
  /** Only its type sets it apart, which may be an accident. */
  isStressed?: boolean;
}

/** "Right" alone may be a direction. */
const SAYS_RIGHT = `(?!right\\W*$)(?:${RIGHT}(?: ?${ANSWER})?|${ANSWER}(?: ${RIGHT})?)`;
const TICK = pattern(
  [
    '^(?:[✓✔✅☑]\\ufe0f?|\\[(?:x|true|correct)\\]|\\( ?x ?\\)(?=\\s[\\p{L}\\d]))',
    `(?:[✓✔✅☑√←⬅]\\ufe0f?|<[-=]{1,4})\\s?(?:\\(?${SAYS_RIGHT}\\)?)?$`,
    `[(（[](?:${SAYS_RIGHT}!?|[✓✔√*])[)）\\]]$`,
    `\\s(?:\\[(?:x|true)\\]|[-–—] ${SAYS_RIGHT})$`,
  ].join('|'),
  'g',
);
const CROSS = pattern(`^(?:[❌✗✘]|[[(]\\s[\\])])|[❌✗✘]$|\\(${WRONG}\\)$`, 'g');
const STAR = /^\*(?=[^*]+$)|^\+\s|\s(?:\+|\([+xX]\))$|\*{1,3}$/;

const without = (mark: RegExp, words: string): string => words.replace(mark, '').trim() || words;
const where = (options: Option[], test: (option: Option, at: number) => unknown): number[] =>
  options.flatMap((option, at) => (test(option, at) ? at : []));

/** Marks that can mean nothing else. */
export function ticksOn(options: Option[]): Marks {
  const uncrossed = options.map(({ text }) => without(CROSS, text));
  const texts = uncrossed.map((text) => without(TICK, without(TICK, text)));
  const isTicked = ({ line }: Option, at: number): boolean =>
    /[✓✔✅☑☒◉⦿]|[[(][x*][\])]/iu.test(line.bullet) || texts[at] !== uncrossed[at];
  return { texts, right: where(options, isTicked) };
}

/** Failing ticks, whatever sets some options apart from the others: a star, a bullet, or bold type. */
export function marksOn(options: Option[]): Marks {
  const { texts, right: ticked } = ticksOn(options);
  if (ticked.length > 0) return { texts, right: ticked };
  const starless = texts.map((text) => without(STAR, text));
  const styles = new Set(options.flatMap(({ line }) => line.stresses?.map(({ style }) => style) ?? []));
  const stressed = (style: string, fits: (words: string, option: Option) => boolean): number[] =>
    where(options, (each) =>
      each.line.stresses?.some((stress) => stress.style === style && fits(stress.words, each)),
    );
  const apart = (groups: number[][]): number[] =>
    groups.filter(({ length }) => length < options.length).flat();
  const signed = apart([
    where(options, ({ line }, at) => /^[*+=]|\s[*+]/.test(line.bullet) || starless[at] !== texts[at]),
    where(options, ({ line }) => /[●■>→👉]/u.test(line.bullet)),
  ]);
  const styled = apart(
    [...styles].flatMap((style) => [stressed(style, coversText), stressed(style, coversLabel)]),
  );
  const right = [...new Set([...signed, ...styled])];
  const bare = texts.map((text, at) => (signed.includes(at) && starless[at]) || text);
  return { texts: bare, right, isStressed: signed.length === 0 && styled.length > 0 };
}

const spaced = (words: string): string => ` ${words.replace(/\s+/g, ' ').trim()} `;
const coversLine = (words: string, { line }: Option): boolean => spaced(words).includes(spaced(line.text));
const coversText = (words: string, option: Option): boolean =>
  alike(words, option.text) || coversLine(words, option);
const coversLabel = (words: string, option: Option): boolean =>
  nameOf(words.slice(0, 9).replace(/[\s().]/g, '')) === option.label || coversLine(words, option);
