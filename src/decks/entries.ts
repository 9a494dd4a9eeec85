import type { Question } from '../../machines/shared/deck.ts';
import { questionProblem } from '../quiz-files/native.ts';
import type { Skipped } from '../quiz-files/reading.ts';
import { t } from './text.ts';

/** A question as the editor holds it, which may be unfinished. */
export interface Entry {
  question: string;
  options: string[];
  /** The ticked option's position, which holds while its text is retyped. */
  right: number | null;
  explanation: string;
  /** Why an import skipped it. */
  note?: string;
}

export const BLANK_ENTRY: Entry = { question: '', options: ['', '', '', ''], right: null, explanation: '' };

export function entryOf({ question, options, answer, explanation = '' }: Question): Entry {
  return { question, options, right: options.indexOf(answer), explanation };
}

export function entryToRetype({ where, text: question, reason }: Skipped): Entry {
  return { ...BLANK_ENTRY, question, note: t('editor.skippedBecause', { place: where, reason }) };
}

export function withoutOption({ options, right, ...rest }: Entry, gone: number): Entry {
  return {
    ...rest,
    options: options.filter((_, at) => at !== gone),
    right: right === null || right === gone ? null : right - Number(right > gone),
  };
}

const tidy = (words: string): string => words.trim().normalize();

export function isBlank({ question, options, explanation }: Entry): boolean {
  return [question, explanation, ...options].every((words) => words.trim() === '');
}

/** Empty options are left out, so that the spare boxes need no removing. */
export function questionOf({ question, options, right, explanation }: Entry): Question {
  return {
    question: tidy(question),
    options: options.map(tidy).filter(Boolean),
    answer: tidy(options[right ?? -1] ?? ''),
    ...(tidy(explanation) ? { explanation: tidy(explanation) } : {}),
  };
}

export function entryProblem(entry: Entry): string | undefined {
  const question = questionOf(entry);
  // Faults are named from the top of the form down, so the tick comes last.
  const problem = questionProblem({ ...question, answer: question.options[0] });
  if (problem || question.answer) return problem;
  return entry.right === null ? t('editor.noneTicked') : t('editor.emptyTicked');
}
