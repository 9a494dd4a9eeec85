import { pickIn } from './choice.ts';
import type { Answered } from './choice.ts';
import { questionOf } from './items.ts';
import type { Item } from './items.ts';
import { meantBy } from './pick.ts';
import { explanationIn } from './remarks.ts';
import { ANSWER_WORDS, isKeyHeading } from './shapes.ts';
import { pattern } from './words.ts';

const LEAD = pattern(`^【?${ANSWER_WORDS} ?[:：】]\\s?`);

/** Bounds how often one question is looked at. */
const MOST_ROUNDS = 50;

const indexOf = (item: Item): number | undefined => item.stem[0]?.opening?.index;

function add(lists: Map<number, Item[]>, index: number, item: Item): void {
  if (!lists.get(index)?.push(item)) lists.set(index, [item]);
}

/** Hands the entries of each key to the questions above it. An entry leaves behind only the lines below it. */
export function applyKeys(items: Item[], read: (item: Item) => Answered): void {
  const hasHeading = items.some(({ rest }) => rest.some(isKeyHeading));
  const isOpen = (question: Item): boolean => Boolean(read(question).draft.problem);
  let [waiting, count, unnumbered] = [new Map<number, Item[]>(), 0, 0];

  /** What an item says as the entry for this question, which it may repeat. */
  const answerIn = (entry: Item, question?: Item): string | undefined => {
    if (!question || entry.options.length > 0) return undefined;
    const [said, asked] = [questionOf(entry.stem), questionOf(question.stem)];
    if (said === '' || (asked.length > 5 && said.startsWith(asked)))
      return read(entry).draft.back ?? said.slice(asked.length).replace(/^[\s:–—-]+/, '');
    return /[?？؟]/.test(said) || entry.rest.some(({ answer }) => answer)
      ? undefined
      : said.replace(LEAD, '');
  };
  const startsKey = (entry: Item, at: number): boolean => {
    const rounds = waiting.get(indexOf(entry) ?? NaN) ?? [];
    const question = rounds.length > MOST_ROUNDS ? undefined : rounds[0];
    const answer = answerIn(entry, question);
    if (!question || !answer) return false;
    if (items[at - 1]?.rest.slice(-3).some(isKeyHeading)) return true;
    if (question.options.length > 0) return meantBy(pickIn(question, answer)).length > 0;
    // With no heading that we know and no options to pick, a key must end the file and match it line for line.
    return (
      !hasHeading &&
      items.length - at === count &&
      Boolean(question.stem.at(-1)?.asks) &&
      isOpen(question) &&
      isOpen(entry)
    );
  };

  for (let at = 1; at < items.length;) {
    const item = items[at] as Item;
    if (!startsKey(item, at)) {
      const index = indexOf(item) ?? (item.options.length > 0 || item.stem.at(-1)?.asks ? ++unnumbered : 0);
      if (index) add(waiting, index, item);
      [at, count] = [at + 1, count + 1];
      continue;
    }
    const entries = new Map<number, Item[]>();
    for (let entry = items[at]; entry; entry = items[++at]) {
      const index = indexOf(entry) ?? NaN;
      if (!answerIn(entry, waiting.get(index)?.[entries.get(index)?.length ?? 0])) break;
      add(entries, index, entry);
    }
    // Questions that have no numbers are counted, and so must be just as many as the entries.
    const isMiscounted = unnumbered > 0 && entries.size !== waiting.size;
    for (const [index, found] of entries) {
      const all = waiting.get(index) ?? [];
      const groups = [all, all.filter(isOpen), all.filter(({ options }) => options.length > 0)];
      const questions = groups.find(({ length }) => length === found.length);
      // Where numbers start again each round, one missing entry would shift all the later ones.
      if (!questions || isMiscounted) {
        for (const entry of found) entry.rest.unshift(...entry.stem.splice(0));
        continue;
      }
      found.forEach((entry, nth) => {
        const [question, { used }] = [questions[nth] as Item, read(entry)];
        const told = used.filter(({ answer }) => answer);
        const { text, lines } = explanationIn(entry.rest, told[0] ?? entry.stem[0]);
        question.key = { answer: answerIn(entry, question) ?? '', explanation: text };
        [entry.stem, entry.rest] = [
          [],
          entry.rest.filter((line) => !told.includes(line) && !lines.includes(line)),
        ];
      });
    }
    [waiting, count, unnumbered] = [new Map(), 0, 0];
  }
}
