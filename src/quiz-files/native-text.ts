import { MAX_OPTIONS, MAX_QUESTIONS, MIN_OPTIONS } from '../../machines/shared/deck.ts';

export const count = (value: number): string => new Intl.NumberFormat('en-GB').format(value);

export const nativeText = {
  notADeck: 'A deck must be an object with "version", "category" and "questions".',
  badVersion: 'The deck’s "version" must be 1.',
  noCategory: 'The deck has no name in "category".',
  noQuestions: 'The deck has no questions.',
  tooManyQuestions: `There are more than ${count(MAX_QUESTIONS)} questions. Split them into smaller decks.`,
  notAQuestion: 'It is not a question with options and an answer.',
  noQuestion: 'The question has no text.',
  tooFewOptions: `It needs at least ${MIN_OPTIONS} options.`,
  tooManyOptions: (options: number): string =>
    `It has ${count(options)} options; the most is ${MAX_OPTIONS}.`,
  emptyOption: 'Every option needs some text.',
  repeatedOption: (option: string): string => `The option “${option}” is there twice.`,
  noAnswer: 'No right answer is marked.',
  answerNotAnOption: (answer: string): string => `The answer “${answer}” is not one of the options.`,
  badExplanation: 'The explanation must be text.',
  unknownField: (key: string): string => `"${key}" is not a field of a question.`,
  inQuestion: (number: number, question: string, problem: string): string =>
    `Question ${count(number)}${question && ` (“${question}”)`}: ${problem}`,
};
