import { MAX_PICTURE_COUNT, QUIZ_LEVELS } from '../../machines/shared/deck.ts';
import { isRecord } from '../lib/records.ts';
import { t } from './native-text.ts';

// Checks of what version 2 adds. Each gives a plain sentence, or undefined if all is well.

export const isFilled = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** It becomes part of a stored key. */
const ID = /^[^\p{Cc}\uffff]{1,100}$/u;

function pictureProblem(value: unknown): string | undefined {
  if (!isRecord(value) || !isFilled(value.image)) return t('badPicture');
  if (!isFilled(value.description)) return t('noDescription');
  const { count = 1 } = value;
  const isCount = Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MAX_PICTURE_COUNT;
  return isCount ? undefined : t('badCount', { most: MAX_PICTURE_COUNT });
}

function optionPicturesProblem(pictures: unknown, options: unknown[]): string | undefined {
  if (!Array.isArray(pictures)) return t('strayPicture');
  const left = new Set(options);
  if (!pictures.every((picture) => left.delete(picture?.option))) return t('strayPicture');
  return pictures.map(pictureProblem).find(Boolean);
}

export function extrasProblem(question: Record<string, unknown>, options: unknown[]): string | undefined {
  const { id, level, keepOrder = false, picture, optionPictures = [] } = question;
  if (id !== undefined && !(typeof id === 'string' && ID.test(id))) return t('badId');
  if (level !== undefined && !QUIZ_LEVELS.some((known) => known === level)) return t('badLevel');
  if (typeof keepOrder !== 'boolean') return t('badKeepOrder');
  return (
    (picture === undefined ? undefined : pictureProblem(picture)) ??
    optionPicturesProblem(optionPictures, options)
  );
}

export function languageProblem(language: unknown): string | undefined {
  try {
    if (language === undefined || (isFilled(language) && new Intl.Locale(language))) return undefined;
  } catch {
    // It is no language tag.
  }
  return t('badLanguage');
}
