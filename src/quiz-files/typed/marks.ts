import { nameOf } from './labels.ts';
import { withText, type Option } from './pick.ts';
import { ANSWER, pattern, RIGHT, WRONG } from './words.ts';

/** The options without their marks, and the positions of those that had one. */
interface Marks {
  options: Option[];
  right: number[];
  /** Only its type sets it apart, which may be an accident. */
  isStressed?: boolean;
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

/** Takes a mark off the options that have it in their text, and finds those and any with such a bullet. */
function marked(given: Option[], mark: RegExp, bullet?: RegExp): Marks {
  const options = given.map(({ line, label, text }) => ({
    line,
    label,
    text: text.replace(mark, '').trim() || text,
  }));
  const right = options.flatMap(({ line, text }, at) =>
    text !== given[at]?.text || bullet?.test(line.bullet) ? at : [],
  );
  return { options, right };
}

/** Marks that can mean nothing else. */
export const ticksOn = (options: Option[]): Marks =>
  marked(marked(options, CROSS).options, TICK, /[✓✔✅☑☒◉⦿]|[[(][x*][\])]/iu);

/** Failing ticks, whatever sets some options apart from the others: a star, a bullet, or bold type. */
export function marksOn(given: Option[], ticks = ticksOn(given)): Marks {
  const { options } = ticks;
  const areSome = (right: number[]): boolean => right.length > 0 && right.length < options.length;
  if (ticks.right.length > 0) return ticks;
  const stars = marked(options, STAR, /^[*+=]|\s[*+]|[●■>→👉]/u);
  if (areSome(stars.right)) return stars;

  const styles = new Set(options.flatMap(({ line }) => line.stresses?.map(({ style }) => style) ?? []));
  const groups = [...styles].flatMap((style) =>
    [isText, isLabel].map((isPart) =>
      options.flatMap((option, at) => (isStressed(option, style, isPart) ? at : [])),
    ),
  );
  const right = [...new Set(groups.filter(areSome).flat())];
  return { options, right, isStressed: right.length > 0 };
}

const isText = (words: string, option: Option): boolean => withText(words.trim(), [option]) === 0;
const isLabel = (words: string, { label }: Option): boolean =>
  nameOf(words.replace(/[\s.]/g, '')) === label?.name;
const spaced = (words: string): string => ` ${words.replace(/\s+/g, ' ')} `;

/** A style counts where it covers a part of the option exactly, or the whole of it. */
function isStressed(option: Option, style: string, isPart: typeof isText): boolean {
  const stresses = option.line.stresses?.filter((stress) => stress.style === style) ?? [];
  return stresses.some(
    ({ words }) => isPart(words, option) || spaced(words).includes(spaced(option.line.text)),
  );
}
