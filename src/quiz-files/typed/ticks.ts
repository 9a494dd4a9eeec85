import { nameOf } from './labels.ts';
import { indexOfText, type Option } from './resolve.ts';
import { ANSWER, pattern, RIGHT, WRONG } from './words.ts';

/** The options without their ticks, and the positions of those that had one. */
interface Ticks {
  options: Option[];
  right: number[];
  /** Only its type sets it apart, which may be an accident. */
  isEmphasised?: boolean;
}

/** "Right" alone may be a direction. */
const SAYS_RIGHT = `(?!right\\W*$)(?:${RIGHT}(?: ?${ANSWER})?|${ANSWER}(?: ${RIGHT})?)`;
const TICKS = [
  '^(?:[✓✔✅☑]\\ufe0f?|\\[(?:x|true|correct)\\]|\\( ?x ?\\)(?=\\s[\\p{L}\\d]))',
  `(?:[✓✔✅☑√←⬅]\\ufe0f?|<[-=]{1,4})\\s?(?:\\(?${SAYS_RIGHT}\\)?)?$`,
  `(?:[(（[](?:${SAYS_RIGHT}!?|[✓✔√*])[)）\\]]|\\s\\[x\\]|\\s[-–—] ${SAYS_RIGHT})(?:\\s?[✓✔✅]\\ufe0f?)?$`,
];
const TICK = pattern(TICKS.join('|'), 'g');
const CROSS = pattern(`^(?:[❌✗✘]|[[(]\\s[\\])])|[❌✗✘]$|\\(${WRONG}\\)$`, 'g');
const STAR = /^\*(?=[^*]+$)|^\+\s|\s(?:\+|\([+xX]\))$|\*{1,3}$/;

/** Takes a sign off the options that have it in their text, and finds those and any with such a bullet. */
function withoutSign(given: Option[], sign: RegExp, bullet?: RegExp): Ticks {
  const options = given.map(({ line, label, text }) => ({
    line,
    label,
    text: text.replace(sign, '').trim() || text,
  }));
  const right = options.flatMap(({ line, text }, at) =>
    text !== given[at]?.text || bullet?.test(line.bullet) ? at : [],
  );
  return { options, right };
}

/** Signs that can mean nothing else. */
export const ticksOn = (options: Option[]): Ticks =>
  withoutSign(withoutSign(options, CROSS).options, TICK, /[✓✔✅☑☒◉⦿]|[[(][x*][\])]/iu);

/** Failing ticks, whatever sets some options apart from the others: a star, a bullet, or bold type. */
export function cuesOn(given: Option[], ticks = ticksOn(given)): Ticks {
  const { options } = ticks;
  const areSome = (right: number[]): boolean => right.length > 0 && right.length < options.length;
  if (ticks.right.length > 0) return ticks;
  const stars = withoutSign(options, STAR, /^[*+=]|\s[*+]|[●■>→👉]/u);
  if (areSome(stars.right)) return stars;

  const styles = new Set(options.flatMap(({ line }) => line.emphases?.map(({ style }) => style) ?? []));
  const groups = [...styles].flatMap((style) =>
    [isText, isLabel].map((isPart) =>
      options.flatMap((option, at) => (isEmphasised(option, style, isPart) ? at : [])),
    ),
  );
  const right = [...new Set(groups.filter(areSome).flat())];
  return { options, right, isEmphasised: right.length > 0 };
}

const isText = (words: string, option: Option): boolean => indexOfText(words.trim(), [option]) === 0;
const isLabel = (words: string, { label }: Option): boolean =>
  nameOf(words.replace(/[\s.]/g, '')) === label?.name;
const spaced = (words: string): string => ` ${words.replace(/\s+/g, ' ')} `;

/** A style counts where it covers a part of the option exactly, or the whole of it. */
function isEmphasised(option: Option, style: string, isPart: typeof isText): boolean {
  const emphases = option.line.emphases?.filter((each) => each.style === style) ?? [];
  return emphases.some(
    ({ words }) => isPart(words, option) || spaced(words).includes(spaced(option.line.text)),
  );
}
