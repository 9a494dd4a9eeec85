import type { Question } from '../../../machines/shared/deck.ts';
import { optionPicture } from '../../../machines/shared/pictures.ts';
import { isRecord } from '../../lib/records.ts';
import type { Draft, ParsedFile } from '../draft.ts';
import { share } from '../lists.ts';
import { extrasProblem } from '../native-extras.ts';
import type { JsonObject } from './question.ts';

type NativeFile = JsonObject & { version: number; questions: unknown[] };

/** Other apps number their files too, so the questions must be in our shape. */
export function isNative(data: unknown): data is NativeFile {
  const isOurs = (item: unknown): boolean =>
    isRecord(item) && Array.isArray(item.options) && typeof item.answer === 'string';
  if (!isRecord(data) || !Number.isInteger(data.version) || !Array.isArray(data.questions)) return false;
  return ('category' in data || 'images' in data) && share(data.questions, isOurs) >= 0.5;
}

/** Adds what version 2 has to the drafts of its questions. */
export function withVersion2(file: NativeFile, drafts: Draft[]): Partial<ParsedFile> {
  const { questions, language, images } = file;
  const addresses = Object.entries(isRecord(images) ? images : {});
  return {
    drafts: drafts.map((draft, at) => ({ ...draft, ...extrasOf(questions[at]) })),
    // Checked by `assemble`, as is each address.
    language: language as string | undefined,
    images: new Map(addresses.map(([name, address]) => [name, typeof address === 'string' ? address : ''])),
  };
}

function extrasOf(item: unknown): Partial<Draft> {
  if (!isRecord(item) || !Array.isArray(item.options)) return {};
  const problem = extrasProblem(item, item.options);
  if (problem) return { problem };
  const question = item as unknown as Question;
  const { id, level, picture, keepOrder, options } = question;
  const optionPictures = options.slice(0, 100).map((option) => optionPicture(question, option));
  return { id, level, picture, keepOrder, optionPictures };
}
