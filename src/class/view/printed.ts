import { t } from './text.ts';

// Every list on paper has a limit, so that the class always fits one page.

export const PRINTED_FACTS = 6;
export const PRINTED_QUESTIONS = 4;
export const PRINTED_NAMES = 15;

/** One for each of the latest open tasks that has a column on paper. */
export const printedLetters = (): string[] => t('tasks.letters').split(' ');
