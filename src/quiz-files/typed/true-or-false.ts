import type { Draft } from '../draft.ts';
import { share } from '../lists.ts';
import { VERDICTS } from './words.ts';

/** A card whose back is "true" or "false" offers just those two, in its own language. */
export function withVerdicts(drafts: Draft[]): Draft[] {
  const wordOf = ({ back = '' }: Draft): string =>
    (/^(\p{L}+|.)(?:[.!。]?$|[.,!] | [-–—(])/u.exec(back)?.[1] ?? '').toLowerCase();
  const words = drafts.map(wordOf);
  const [said, letters] = [new Set(words), words.filter((word) => /^[a-z]$/.test(word))];
  const areInitials = letters.length > 1 && letters.every((letter) => 'tvf'.includes(letter));
  const spellings = (word: string): string[] => [
    word.toLowerCase(),
    ...(areInitials ? [word.charAt(0).toLowerCase()] : []),
  ];
  const hits = (pair: string[]): number =>
    pair.filter((word) => spellings(word).some((each) => said.has(each))).length;
  const [pair = []] = [...VERDICTS].sort((a, b) => hits(b) - hits(a));
  const isOneOf = (word: string): string | undefined => pair.find((each) => spellings(each).includes(word));
  // Among the words of a language lesson, "vrai" is just one more.
  if (share(words, isOneOf) < 0.5 && !drafts.some(({ options }) => options.length > 0)) return drafts;
  return drafts.map((draft, at) => {
    const [{ back = '', ...rest }, word = ''] = [draft, words[at]];
    const right = isOneOf(word);
    if (!right) return draft;
    const reason = back.slice(word.length).replace(/^[\s.,!。(–—-]+|\)$/g, '');
    return { ...rest, options: pair, right: [right], explanation: draft.explanation ?? reason };
  });
}
