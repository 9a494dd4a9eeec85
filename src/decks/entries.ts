import type { Picture, Question } from '../../machines/shared/deck.ts';
import { replaceAt } from '../../machines/shared/list.ts';
import { isPictureAlone, optionPicture } from '../../machines/shared/pictures.ts';
import { sentences } from '../i18n/format.ts';
import { isolated } from '../i18n/isolate.ts';
import { questionProblem } from '../quiz-files/native.ts';
import type { Skipped } from '../quiz-files/reading.ts';
import { t } from './text.ts';

/** A question as the editor holds it, which may be unfinished. Drafts are stored, so a new field is optional. */
export interface Entry extends Pick<Question, 'id' | 'level' | 'picture' | 'keepOrder'> {
  question: string;
  /** An option with a picture and no text is that picture alone. */
  options: string[];
  /** By the position of their options. */
  optionPictures?: (Picture | null)[];
  /** The ticked option's position, which holds while its text is retyped. */
  right: number | null;
  explanation: string;
  /** Why an import skipped it. */
  note?: string;
  /** It is only a named `picture`, and becomes a question as the deck is saved. */
  isPhoto?: true;
}

/** Where a picture goes: with the question, or with the option at this position. */
export type Slot = 'question' | number;

export const BLANK_ENTRY: Entry = { question: '', options: ['', '', '', ''], right: null, explanation: '' };

export function entryOf(found: Skipped['found']): Entry {
  const question = { answer: '', ...found };
  const { options, optionPictures, answer, explanation = '', ...rest } = question;
  const pictureFor = (text: string): Picture | null => {
    const shown = optionPicture(question, text);
    if (!shown) return null;
    const { option, ...picture } = shown;
    return picture;
  };
  return {
    ...rest,
    options: options.map((option) => (isPictureAlone(question, option) ? '' : option)),
    ...(optionPictures && { optionPictures: options.map(pictureFor) }),
    right: options.includes(answer) ? options.indexOf(answer) : null,
    explanation,
  };
}

/** All that was read of a skipped question, with spare boxes if it has too few options. */
export function entryToMend({ where, reason, found }: Skipped): Entry {
  const entry = entryOf(found);
  // One that looks ready was skipped for a reason that only a person can judge, so it waits for their tick.
  const right = entryProblem(entry) ? entry.right : null;
  const answer = right === null && found.answer;
  return {
    ...entry,
    options: [...entry.options, ...BLANK_ENTRY.options.slice(entry.options.length)],
    right,
    note: sentences(
      t('editor.skippedBecause', { place: where, reason }),
      answer && t('editor.givenAnswer', { answer: isolated(answer) }),
    ),
  };
}

export function pictureAt({ picture, optionPictures }: Entry, slot: Slot): Picture | undefined {
  return slot === 'question' ? picture : (optionPictures?.[slot] ?? undefined);
}

/** One for each option. */
export function optionPicturesOf({ options, optionPictures }: Entry): (Picture | null)[] {
  return options.map((_, at) => optionPictures?.[at] ?? null);
}

export function picturesIn({ picture, optionPictures = [] }: Entry): Picture[] {
  return [picture, ...optionPictures].flatMap((each) => each ?? []);
}

export function withPicture(entry: Entry, slot: Slot, picture: Picture | undefined): Entry {
  if (slot === 'question') return { ...entry, picture };
  return { ...entry, optionPictures: replaceAt(optionPicturesOf(entry), slot, picture ?? null) };
}

const tidy = (words: string): string => words.trim().normalize();

export function isBlank(entry: Entry): boolean {
  const { question, options, explanation } = entry;
  return picturesIn(entry).length === 0 && [question, explanation, ...options].every((words) => !tidy(words));
}

/** A picture that is described in its option's very words would stand alone, and hide what was typed. */
function tidyPicture({ image, description: typed, count = 1 }: Picture, optionText = ''): Picture {
  const name = tidy(typed);
  const description = name && name === optionText ? t('picture.besideItsName', { name }) : name;
  return { image, description, ...(count > 1 && { count }) };
}

/** Empty options are left out, so that the spare boxes need no removing. */
export function questionOf(entry: Entry): Question {
  const { id, level, question, picture, keepOrder, right, explanation } = entry;
  const options = entry.options.map(tidy).map((text, at) => {
    const chosen = pictureAt(entry, at);
    const shown = chosen && tidyPicture(chosen, text);
    return { option: text || (shown?.description ?? ''), shown };
  });
  const optionPictures = options.flatMap(({ option, shown }) => (shown ? { option, ...shown } : []));
  return {
    ...(id && { id }),
    ...(level && { level }),
    question: tidy(question),
    ...(picture && { picture: tidyPicture(picture) }),
    options: options.filter(({ option, shown }) => option || shown).map(({ option }) => option),
    ...(optionPictures.length > 0 && { optionPictures }),
    ...(keepOrder && { keepOrder }),
    answer: options[right ?? -1]?.option ?? '',
    ...(tidy(explanation) && { explanation: tidy(explanation) }),
  };
}

export function entryProblem(entry: Entry): string | undefined {
  if (picturesIn(entry).some(({ description }) => !tidy(description))) return t('editor.undescribed');
  const question = questionOf(entry);
  // Faults are named from the top of the form down, so the tick comes last.
  const problem = questionProblem({ ...question, answer: question.options[0] });
  if (problem || question.answer) return problem;
  return entry.right === null ? t('editor.noneTicked') : t('editor.emptyTicked');
}
