import { MAX_QUESTIONS } from '../../machines/shared/deck.ts';
import { count, nativeText } from './native-text.ts';
import type { AnswerMode, Place } from './reading.ts';

const PLACES_NAMED = 5;
const UNITS = { line: 'Line', row: 'Row', question: 'Question' };
const HEADER_EXAMPLE = 'Question, A, B, C, D, Answer';

export const clip = (words: string, length = 80): string =>
  words.length > length ? `${words.slice(0, length - 1)}…` : words;

export const where = ({ unit, number, sheet }: Place): string =>
  `${UNITS[unit]} ${number}${sheet ? ` of “${sheet}”` : ''}`;

function listed(places: Place[]): string {
  const named = places.slice(0, PLACES_NAMED).map(where);
  if (places.length > PLACES_NAMED) named.push(`${count(places.length - PLACES_NAMED)} more`);
  return new Intl.ListFormat('en-GB').format(named);
}

const MARKED_BY: Record<AnswerMode, string> = {
  text: 'their text',
  letter: 'letter',
  zero: 'position, counting from 0',
  one: 'position, counting from 1',
};

export const readerText = {
  true: 'True',
  false: 'False',
  gap: '_____',
  untitled: 'My deck',

  formats: {
    native: 'Pocket Playroom deck',
    json: 'JSON',
    openTriviaDb: 'Open Trivia DB',
    triviaApi: 'The Trivia API',
    table: 'Table',
    aiken: 'Aiken',
    gift: 'GIFT',
    openTriviaQa: 'OpenTriviaQA',
    anki: 'Anki',
    pairs: 'Flash cards',
  },

  // A whole file is refused.
  empty: 'This file is empty. Choose one with questions in it.',
  noQuestions: 'There are no questions in this file. Add some and try again.',
  tooManyQuestions: `This file has more than ${count(MAX_QUESTIONS)} questions. Split it into smaller files.`,
  noneUsable: (first: string, reason: string): string =>
    `None of the questions in this file can be used. ${first}: ${reason}`,
  unknownFormat: `No questions were found in this file. Save it as a table with the headings ${HEADER_EXAMPLE}, or as JSON, Aiken, GIFT or flash cards.`,
  noHeader: `This table has no headings that say where the right answers are. Add a first row such as “${HEADER_EXAMPLE}”, or “Front, Back” for flash cards.`,
  noAnswerColumn: 'This table has no column of right answers. Add one with the heading Answer.',
  noOptions: `The answers are letters, but the options they point to were not found. Name them as in ${HEADER_EXAMPLE}.`,
  otherKind: (kind: string): string =>
    `This is ${kind}, which cannot be read. Save the questions as .xlsx, CSV or plain text and try again.`,
  kinds: {
    pdf: 'a PDF',
    oldOffice: 'an old or password-protected Office file',
    richText: 'a rich text document',
    markup: 'a web page or XML file',
    binary: 'a picture or some other file that is not text',
    word: 'a Word document',
    openDocument: 'an OpenDocument file',
    ankiPackage: 'an Anki package',
    zip: 'a zip archive with no Excel sheets in it',
  },
  brokenWorkbook: 'This spreadsheet is damaged or cut short. Open it, save it again as .xlsx and try that.',
  workbookTooLarge: (megabytes: number): string =>
    `This spreadsheet unpacks to more than ${megabytes} MB. Copy just the questions into a new one, or save it as CSV.`,
  workbookReaderMissing: 'The spreadsheet reader did not load. Reload the app and try again.',
  jsonEndsEarly:
    'The JSON ends early: the file is cut short or a closing bracket is missing. Save or copy all of it again.',
  badJson: (line?: number): string =>
    `The JSON has a mistake${line ? ` near line ${line}` : ''}. Look for a missing comma, quote or bracket.`,
  jsonWithoutQuestions:
    'There are no questions in this JSON. Each one needs a "question", its "options" and an "answer".',
  unexpected: (cause: string): string =>
    `This file could not be read (${cause}). Save it again as CSV and try that.`,

  // Two readings fit.
  ambiguous: (modes: AnswerMode[]): string =>
    `The right answers could be marked ${modes.map((mode) => `by ${MARKED_BY[mode]}`).join(', or ')}. The file does not say which.`,
  choices: {
    text: 'The answer is written out',
    letter: 'The answer names its option: A is the first',
    zero: 'Counting from 0: 0 is the first option',
    one: 'Counting from 1: 1 is the first option',
  } satisfies Record<AnswerMode, string>,

  // One question is skipped.
  noAnswer: nativeText.noAnswer,
  noAnswerLine: 'It has no ANSWER line.',
  noCaretLine: 'It has no ^ line with the right answer.',
  noOptionLines: 'It has no options.',
  repeatedLetter: (letter: string): string => `Two of its options are labelled ${letter}.`,
  severalRight: (answers: number): string =>
    `It has ${answers === 2 ? 'two' : count(answers)} right answers; a question can have only one.`,
  markDoesNotFit: (mark: string, mode?: AnswerMode): string =>
    mode === undefined || mode === 'text'
      ? nativeText.answerNotAnOption(clip(mark))
      : `The answer “${clip(mark)}” points to no option. This file marks answers by ${MARKED_BY[mode]}.`,
  answersDisagree: 'It gives its right answer twice, and the two disagree.',
  otherType: (type: string): string => `It is ${type}, not multiple choice.`,
  types: {
    essay: 'an essay question',
    numerical: 'a numerical question',
    matching: 'a matching question',
    shortAnswer: 'a short-answer question',
    description: 'a description',
    cloze: 'a cloze question',
    named: (name: string): string => `of the type “${clip(name)}”`,
  },
  badEncoding: 'Its text is not encoded like the rest of the file.',
  unclosedBrace: 'Its { is never closed with }.',
  needsPicture: 'It needs a picture, and decks hold only text.',
  extraCells:
    'It has more cells than there are headings. Put quotes around any text that contains the separator.',
  spreadsheetError: (error: string): string => `A cell holds the spreadsheet error ${error}.`,
  tooLong: (limit: number): string => `Some of its text is longer than ${count(limit)} characters.`,
  notAPair: 'It is not a pair: it needs one front and one back.',
  noOtherCards: 'There are no other cards to draw wrong options from.',

  // The deck is read, but deserves a look.
  dates: (places: Place[]): string =>
    `${listed(places)}: a cell looks like a date. Excel turns entries such as 1/2 or 3-4 into dates, so check it.`,
  pictures: (places: Place[]): string =>
    `${listed(places)}: the picture is left out. Check that the question makes sense without it.`,
  repeatedOptions: (places: Place[]): string => `${listed(places)}: a repeated option is kept only once.`,
  lostLetters: (places: Place[]): string =>
    `${listed(places)}: some letters were lost when the file was saved. Save it as UTF-8 to keep them.`,
  unlisted: 'The right answers were not among the options, so each was added to its question.',
  drawnOptions: 'Wrong options were drawn from the other cards. Check that none of them is right too.',
  guessedColumns: (question: number, answer: number): string =>
    `The table has no known headings. Column ${question} was read as the question and column ${answer} as the answer.`,
  sheetLeftOut: (name: string): string => `No questions were taken from the sheet “${name}”.`,
};
