import { deckOf } from '../../machines/shared/deck-version.ts';
import { MAX_OPTIONS, MAX_QUESTIONS, MIN_OPTIONS, type Deck } from '../../machines/shared/deck.ts';
import { isRecord } from '../lib/records.ts';
import { extrasProblem, isFilled, languageProblem } from './native-extras.ts';
import { t } from './native-text.ts';

type NativeCheck = { ok: true; deck: Deck } | { ok: false; problem: string };

/** In the order in which they are written. */
const QUESTION_KEYS = [
  'id',
  'level',
  'question',
  'picture',
  'options',
  'optionPictures',
  'keepOrder',
  'answer',
  'explanation',
];

/** What is wrong with one question, as a plain sentence, or undefined if it can be played. */
export function questionProblem(value: unknown): string | undefined {
  if (!isRecord(value)) return t('notAQuestion');
  const { question, options, answer, explanation } = value;
  if (!isFilled(question)) return t('noQuestion');
  if (!Array.isArray(options) || options.length < MIN_OPTIONS)
    return t('tooFewOptions', { fewest: MIN_OPTIONS });
  if (options.length > MAX_OPTIONS) return t('tooManyOptions', { count: options.length, most: MAX_OPTIONS });
  if (!options.every(isFilled)) return t('emptyOption');
  const repeated = options.map((option) => option.trim()).find((option, at, all) => all.indexOf(option) < at);
  if (repeated !== undefined) return t('repeatedOption', { option: repeated });
  if (!isFilled(answer)) return t('noAnswer');
  if (!options.includes(answer)) return t('answerNotAnOption', { answer });
  if (explanation !== undefined && typeof explanation !== 'string') return t('badExplanation');
  const stranger = Object.keys(value).find((key) => !QUESTION_KEYS.includes(key));
  return stranger === undefined ? extrasProblem(value, options) : t('unknownField', { key: stranger });
}

/** Checks parsed JSON against the native format, mending nothing. It does not look for the pictures' images. */
export function checkNativeDeck(value: unknown): NativeCheck {
  const problem = deckProblem(value);
  return problem === undefined ? { ok: true, deck: value as Deck } : { ok: false, problem };
}

function deckProblem(value: unknown): string | undefined {
  if (!isRecord(value)) return t('notADeck');
  const { version, category, language, questions } = value;
  if (version !== 1 && version !== 2) return t('badVersion');
  if (!isFilled(category)) return t('noCategory');
  if (!Array.isArray(questions) || questions.length === 0) return t('noQuestions');
  if (questions.length > MAX_QUESTIONS) return t('tooManyQuestions', { most: MAX_QUESTIONS });
  const ids = new Set<unknown>();
  for (const [at, item] of questions.entries()) {
    const problem =
      questionProblem(item) ?? (ids.has(item.id) ? t('repeatedId', { id: item.id }) : undefined);
    if (item?.id !== undefined) ids.add(item.id);
    if (problem === undefined) continue;
    const number = at + 1;
    return isRecord(item) && isFilled(item.question)
      ? t('inQuestion', { number, question: item.question, problem })
      : t('inBlankQuestion', { number, problem });
  }
  if (deckOf(value as unknown as Deck).version > version) return t('needsVersion2');
  return languageProblem(language);
}

const unlessEmpty = (value: unknown): unknown =>
  !value || (Array.isArray(value) && value.length === 0) ? undefined : value;

export function toNativeJson(deck: Deck): string {
  const { questions, images, ...heading } = deckOf(deck);
  const inOrder = questions.map((question) =>
    Object.fromEntries(QUESTION_KEYS.map((key) => [key, unlessEmpty(Reflect.get(question, key))])),
  );
  return `${JSON.stringify({ ...heading, questions: inOrder, images }, null, 2)}\n`;
}
