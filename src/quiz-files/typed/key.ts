import { hasQuestionMark } from '../lines.ts';
import { share } from '../lists.ts';
import { questionOf, type Item } from './items.ts';
import { resolve } from './resolve.ts';
import { isKeyHeading, isRound, type Shape } from './shapes.ts';

/** Items by their numbers, which may start again each round. */
type Numbered = Map<string, Item[]>;

const indexOf = ({ stem }: Item): string => stem[0]?.opening?.index ?? '';
const endsInHeading = (item?: Item): boolean => item?.rest.slice(-3).some(isKeyHeading) ?? false;

function add(numbered: Numbered, item: Item, index = indexOf(item)): void {
  if (index && !numbered.get(index)?.push(item)) numbered.set(index, [item]);
}

/** Moves each entry of a key below its question, where it is an answer line like any other. */
export function applyKeys(items: Item[]): void {
  // Where there are rounds, or a key that says it is one, another list of statements is more questions.
  const mayBeKey = !items
    .slice(1)
    .some(({ rest }) => rest.some((line) => isKeyHeading(line) || isRound(line.text)));
  const waiting: Numbered = new Map();
  const fits = (entry: Item): unknown => {
    const [question] = waiting.get(indexOf(entry)) as [Item];
    if (question.options[0]) return resolve(answerIn(entry, question) ?? '', question.options)?.meant.length;
    return mayBeKey && question.stem.at(-1)?.asks && entry.rest.length === 0;
  };
  for (let at = 1; at < items.length;) {
    const entries = entriesAt(items, at, waiting);
    const run = [...entries.values()].flat();
    // With no heading, only a list that answers every number is a key.
    const isComplete = entries.size === waiting.size;
    if (run[0] && (endsInHeading(items[at - 1]) || (isComplete && share(run, fits) > 0.6))) {
      // Questions that have no numbers were counted, and only a complete key can be trusted to match them.
      const asked = (index: string): Item[] =>
        waiting.get(index)?.filter((each) => isComplete || indexOf(each)) ?? [];
      entries.forEach((found, index) => attach(found, asked(index)));
      waiting.clear();
    } else
      for (const item of items.slice(at, at + (run.length || 1)))
        add(waiting, item, indexOf(item) || (item.options[0] ? `${waiting.size + 1}` : ''));
    at += run.length || 1;
  }
}

/** The items from here on that could each answer a waiting question, up to the heading of a real key. */
function entriesAt(items: Item[], start: number, waiting: Numbered): Numbered {
  const entries: Numbered = new Map();
  for (let at = start, item = items[at]; item; item = items[++at]) {
    const question = waiting.get(indexOf(item))?.[entries.get(indexOf(item))?.length ?? 0];
    if (!question || answerIn(item, question) === undefined) break;
    add(entries, item);
    if (endsInHeading(item) && !endsInHeading(items[start - 1])) break;
  }
  return entries;
}

/** What an item says as the entry for this question, which it may repeat. It is '' if an answer line says it. */
function answerIn({ stem, options, rest }: Item, question: Item): string | undefined {
  if (options.length > 0) return undefined;
  const [said, asked] = [questionOf(stem), questionOf(question.stem)];
  const repeats = asked.length > 5 && said.startsWith(asked);
  if (rest.some(({ answer }) => answer)) return repeats || said === '' ? '' : undefined;
  if (repeats) return said.slice(asked.length).replace(/^[\s:–—-]+/, '') || undefined;
  return hasQuestionMark(said) ? undefined : said;
}

/** Among rounds, one missing entry would shift all the later ones, so a number needs as many entries as questions. */
function attach(entries: Item[], all: Item[]): void {
  const questions = all.length === entries.length ? all : all.filter(({ options }) => options[0]);
  entries.forEach((entry, nth) => {
    const question = questions.length === entries.length ? questions[nth] : undefined;
    const answer = question && answerIn(entry, question);
    const stem = entry.stem.splice(0);
    if (!question || answer === undefined) entry.rest.unshift(...stem);
    else question.rest = [...question.rest, { ...(stem[0] as Shape), answer }, ...entry.rest.splice(0)];
  });
}
