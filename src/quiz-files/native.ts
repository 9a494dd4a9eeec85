import { MAX_OPTIONS, MAX_QUESTIONS, MIN_OPTIONS } from '../../machines/shared/deck.ts';
import type { Deck, Question } from '../../machines/shared/deck.ts';
import { isRecord } from '../lib/records.ts';
import { nativeText as text } from './native-text.ts';

export type NativeCheck = { ok: true; deck: Deck } | { ok: false; problem: string };

const QUESTION_KEYS = ['question', 'options', 'answer', 'explanation'];

const isFilled = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** What is wrong with one question, as a plain sentence, or undefined if it can be played. */
export function questionProblem(value: unknown): string | undefined {
  if (!isRecord(value)) return text.notAQuestion;
  const { question, options, answer, explanation } = value;
  if (!isFilled(question)) return text.noQuestion;
  if (!Array.isArray(options) || options.length < MIN_OPTIONS) return text.tooFewOptions;
  if (options.length > MAX_OPTIONS) return text.tooManyOptions(options.length);
  if (!options.every(isFilled)) return text.emptyOption;
  const repeated = options.map((option) => option.trim()).find((option, at, all) => all.indexOf(option) < at);
  if (repeated !== undefined) return text.repeatedOption(repeated);
  if (!isFilled(answer)) return text.noAnswer;
  if (!options.includes(answer)) return text.answerNotAnOption(answer);
  if (explanation !== undefined && typeof explanation !== 'string') return text.badExplanation;
  const stranger = Object.keys(value).find((key) => !QUESTION_KEYS.includes(key));
  return stranger === undefined ? undefined : text.unknownField(stranger);
}

/** Checks parsed JSON against the native format, mending nothing. */
export function checkNativeDeck(value: unknown): NativeCheck {
  const problem = deckProblem(value);
  return problem === undefined ? { ok: true, deck: value as Deck } : { ok: false, problem };
}

function deckProblem(value: unknown): string | undefined {
  if (!isRecord(value)) return text.notADeck;
  const { version, category, questions } = value;
  if (version !== 1) return text.badVersion;
  if (!isFilled(category)) return text.noCategory;
  if (!Array.isArray(questions) || questions.length === 0) return text.noQuestions;
  if (questions.length > MAX_QUESTIONS) return text.tooManyQuestions;
  for (const [at, item] of questions.entries()) {
    const problem = questionProblem(item);
    if (problem === undefined) continue;
    return text.inQuestion(at + 1, isRecord(item) && isFilled(item.question) ? item.question : '', problem);
  }
  return undefined;
}

export function toNativeJson({ category, questions }: Deck): string {
  const tidy = ({ question, options, answer, explanation }: Question): Question => ({
    question,
    options,
    answer,
    ...(explanation ? { explanation } : {}),
  });
  return `${JSON.stringify({ version: 1, category, questions: questions.map(tidy) }, null, 2)}\n`;
}
