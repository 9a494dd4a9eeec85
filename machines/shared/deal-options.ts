import type { Question } from './deck.ts';
import { OPTION_LETTERS } from './question.ts';
import { shuffle, type Drawn, type Random } from './random.ts';

const HOW_MANY = '(?:all|none|both|neither|either|any|each|every|some|not|no|one|two|three|four)';
const OPTION = '(?:options?|answers?|choices?|alternatives?|statements?|responses?)';
const VERDICT = '(?:correct|incorrect|right|wrong|true|false|apply|applies)';
const JOIN = '(?:and|or|nor|but not|not|plus|y|e|o|et|ou|und|oder|en)';
const PLACE = '(?:first|second|third|fourth|last|1st|2nd|3rd|4th|top|bottom|other|previous|next)';
const listOfLabels = (label: string, join: string): string =>
  `^(?:(?:both|either|neither|only|just|all of|none of) )?(?:${OPTION} )?${label}(?: only)?(?:${join} ${label})+`;

// Matched against an option's bare words. A false alarm only leaves one question's options in order.
const REFERENCE = new RegExp(
  [
    // "All of the above", "none of these", "both of them"
    `\\b${HOW_MANY} (?:of )?(?:the )?(?:${OPTION} )?(?:above|below|aforementioned|foregoing|preceding|previous|following|listed|these|those|others)\\b`,
    `^${HOW_MANY} (?:\\w+ )?of (?:them|the (?:two|three|four|rest|other|${OPTION}))\\b`,
    // "Both", "all three are right", "no answer is correct"
    `^(?:(?:they|these) (?:are |re )?)?(?:all|none|both|neither|either)(?: one| two| three| four)?(?: are| is)?(?: ${VERDICT})?$`,
    `^${HOW_MANY} (?:\\w+ ){0,2}${OPTION}\\b`,
    // "Same as above", "the first two", "answer B"
    `\\b(?:the|as|see|listed|mentioned|shown|given|everything|nothing|${OPTION}) (?:above|below)(?: ${OPTION})?$`,
    `\\b${PLACE} (?:two|three|${OPTION})(?: only)?$`,
    `^(?:both )?(?:the )?${PLACE} ${JOIN} (?:the )?${PLACE}\\b`,
    `\\b${OPTION} [a-h1-8]\\b`,
    // "Both A and B", "A, B and C", "1 and 3 only", "only B"
    `${listOfLabels('[a-h]', `(?: ${JOIN})?`)}\\b`,
    `${listOfLabels('[1-8](?: [1-8])*', ` ${JOIN}`)}(?: only| (?:are|is) ${VERDICT})?$`,
    '^(?:(?:only|just|same as|all but|all except) [a-h]|[a-h] only)$',
    // The commonest forms in Spanish, Portuguese, Italian, French, German and Dutch
    '^(?:tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s|tutt[ei]|nessun[ao]|entramb[ei]|toutes|tous|aucune?|les deux|alle|alles|keine[rs]?|beides?|geen)' +
      '(?:$| .*\\b(?:anteriores|acima|precedenti|sopra|dessus|ces|réponses|oben|obigen|genannten|antworten|davon|bovenstaande))',
  ].join('|'),
);

/** No reference takes more words than fit in this, and it keeps a very long option cheap to check. */
const LONGEST_REFERENCE = 200;

function refersToOthers(option: string): boolean {
  const words = option
    .slice(0, LONGEST_REFERENCE)
    .toLowerCase()
    .replace(/&/g, ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
  return REFERENCE.test(words.trim());
}

/** Shuffles the options, unless their order is part of their meaning. */
export function dealOptions(random: Random, question: Question): Drawn<Question> {
  const areOwnLabels = question.options.every(
    (option, index) => option.toUpperCase() === OPTION_LETTERS[index],
  );
  if (question.keepOrder || areOwnLabels || question.options.some(refersToOthers)) return [question, random];
  const [options, next] = shuffle(random, question.options);
  return [{ ...question, options }, next];
}
