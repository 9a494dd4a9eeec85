import type { Question } from './deck.ts';
import { refersToOthers } from './option-references.ts';
import { OPTION_LETTERS } from './question.ts';
import { shuffle, type Drawn, type Random } from './random.ts';

/** Shuffles the options, unless their order is part of their meaning. */
export function dealOptions(random: Random, question: Question): Drawn<Question> {
  const areOwnLabels = question.options.every(
    (option, index) => option.toUpperCase() === OPTION_LETTERS[index],
  );
  if (question.keepOrder || areOwnLabels || question.options.some(refersToOthers)) return [question, random];
  const [options, next] = shuffle(random, question.options);
  return [{ ...question, options }, next];
}
