import { at } from '../../../machines/shared/list.ts';
import { drawBelow, seedRandom, shuffle } from '../../../machines/shared/random.ts';
import { trueOrFalse, type Draft } from '../draft.ts';
import { isBoolean } from '../flags.ts';
import { share } from '../lists.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';

const OPTIONS_A_CARD = 4;
/** Bounds the search when nearly every back belongs to the same front. */
const DRAWS_A_CARD = 40;

const keyOf = (words: string): string => words.toLowerCase();

/** Gives each flash card wrong options from the backs of the others: the same ones every time. */
export function dealCards(drafts: Draft[]): { drafts: Draft[]; warnings: string[] } {
  const cards = drafts.flatMap(({ question, back }) => (back && !isBoolean(back) ? { question, back } : []));
  const backs = [...new Map(cards.map(({ back }) => [keyOf(back), back])).values()];
  if (cards.length > backs.length && share(cards, ({ back }) => /^[a-e]$/i.test(back)) > 0.9) {
    throw new UnusableFileError(t('file.noOptions'));
  }
  // A front that occurs twice has two right backs, and neither may be offered as wrong.
  const rightFor = new Map<string, Set<string>>();
  for (const { question, back } of cards) {
    rightFor.set(keyOf(question), (rightFor.get(keyOf(question)) ?? new Set<string>()).add(keyOf(back)));
  }

  let random = seedRandom(cards.length);
  const deal = ({ back, ...draft }: Draft): Draft => {
    if (back === undefined) return draft;
    if (isBoolean(back)) return { ...draft, ...trueOrFalse(keyOf(back) === 'true') };
    const drawn = new Set([back]);
    const right = rightFor.get(keyOf(draft.question));
    for (let draw = 0; draw < DRAWS_A_CARD && drawn.size < OPTIONS_A_CARD; draw++) {
      const [index, next] = drawBelow(random, backs.length);
      random = next;
      if (!right?.has(keyOf(at(backs, index)))) drawn.add(at(backs, index));
    }
    if (drawn.size === 1) return { ...draft, problem: t('skipped.noOtherCards') };
    const [options, next] = shuffle(random, [...drawn]);
    random = next;
    return { ...draft, options, right: [back] };
  };
  return { drafts: drafts.map(deal), warnings: cards.length > 0 ? [t('warning.drawnOptions')] : [] };
}
