import { deckOf } from '../../machines/shared/deck-version.ts';
import { MAX_OPTIONS, MAX_QUESTIONS, MIN_OPTIONS, type Question } from '../../machines/shared/deck.ts';
import { ownImagesOf } from '../../machines/shared/pictures.ts';
import { dealCards } from './answers/cards.ts';
import { decideAnswers } from './answers/decide.ts';
import { fitsSomehow, withoutLetters } from './answers/marks.ts';
import { joinOptionRows } from './answers/option-rows.ts';
import { clip } from './clip.ts';
import type { Draft, ParsedFile } from './draft.ts';
import { LONGEST_TEXT } from './limits.ts';
import { firstRepeat } from './lists.ts';
import { t as nativeText } from './native-text.ts';
import { languageProblem } from './native-extras.ts';
import { placeName, warnAt } from './places.ts';
import { partialQuestion, optionTexts, tidy, toQuestion } from './question.ts';
import { refused, type Place, type Reading, type ReadOptions, type Skipped } from './reading.ts';
import { t } from './text.ts';
import { UnusableFileError } from './unusable-file.ts';

const LONGEST_QUOTE = 200;

/** Turns what a reader found into a deck. Every format ends here, so all obey the same rules. */
export function assemble(found: ParsedFile, options: ReadOptions): Reading {
  if (found.doubt) return { kind: 'columns', ...found.doubt };
  try {
    return toReading(found, options);
  } catch (error) {
    // Other columns may yet make a deck of it.
    if (!(error instanceof UnusableFileError && found.tables)) throw error;
    return refused(error.message, [], found.tables);
  }
}

function toReading(found: ParsedFile, options: ReadOptions): Reading {
  if (found.drafts.length === 0) throw new UnusableFileError(t('file.noQuestions'));
  const badLanguage = languageProblem(found.language);
  if (badLanguage) throw new UnusableFileError(badLanguage);
  const vetted = joinOptionRows(found.drafts).map((draft) => precheck(draft, found.format !== 'native'));
  if (vetted.filter(({ problem }) => !problem).length > MAX_QUESTIONS)
    throw new UnusableFileError(t('file.tooManyQuestions', { most: MAX_QUESTIONS }));

  const decision = decideAnswers({ ...found, drafts: vetted }, options);
  if ('choices' in decision) {
    const [a = '', b = '', c = '', d = ''] = decision.choices.map((choice) => choice.answers);
    return { kind: 'ambiguous', message: t('ambiguous', { a, b, c, d }), ...decision };
  }
  const dealt = dealCards(decision.drafts);

  const questions: Question[] = [];
  const kept: Draft[] = [];
  const skipped: Skipped[] = [];
  const ids = new Set<string>();
  for (const draft of dealt.drafts) {
    const { id } = draft;
    const outcome = id && ids.has(id) ? nativeText('repeatedId', { id }) : toQuestion(draft, found.images);
    if (typeof outcome === 'string') {
      const { place } = draft;
      skipped.push({
        place,
        where: placeName(place),
        text: clip(draft.question, LONGEST_QUOTE),
        reason: outcome,
        // A skipped question's images are not kept.
        found: partialQuestion({ ...draft, picture: undefined, optionPictures: undefined }),
      });
    } else {
      questions.push(outcome);
      kept.push(draft);
      if (id) ids.add(id);
    }
  }
  if (questions.length === 0 && skipped[0]) {
    const { where: place, reason } = skipped[0];
    return refused(t('file.noneUsable', { place, reason }), skipped, found.tables);
  }
  const category = clip(
    found.category?.trim() || sharedCategory(kept) || nameFrom(options.fileName),
    LONGEST_QUOTE,
  );
  const warnings = [found.warnings ?? [], decision.warnings, dealt.warnings, warningsAbout(kept)].flat();
  const format = t(`format.${found.format}`);
  const images = Object.fromEntries(
    ownImagesOf(questions).map((name) => [name, found.images?.get(name) ?? '']),
  );
  const deck = deckOf({ category, language: found.language, questions, images });
  return { kind: 'deck', deck, format, skipped, warnings, tables: found.tables };
}

/** Tidies a draft and sets a hopeless one aside, so that it has no say in how the others are read. */
function precheck(raw: Draft, dropLetters: boolean): Draft {
  const { mark, back, ...read } = raw;
  const right = raw.right ?? (back ? [back] : raw.options.filter((option) => option && option === mark));
  const fail = (problem: string): Draft => ({ ...read, question: raw.question.trim(), right, problem });
  if (raw.problem) return fail(raw.problem);
  const texts = [raw.question, raw.mark ?? '', raw.back ?? '', raw.explanation ?? '', ...raw.options];
  if (texts.some(({ length }) => length > LONGEST_TEXT))
    return fail(t('skipped.tooLong', { most: LONGEST_TEXT }));

  const draft: Draft = {
    ...raw,
    question: tidy(raw.question),
    options: optionTexts(raw),
    right: raw.right?.map(tidy),
    mark: raw.mark && tidy(raw.mark),
    back: raw.back && tidy(raw.back),
  };
  const options = new Set(draft.options.filter(Boolean)).size;
  if (!draft.question) return fail(nativeText('noQuestion'));
  if (draft.mark === '' || draft.back === '') return fail(nativeText('noAnswer'));
  if (draft.back !== undefined) return draft;
  if (options > MAX_OPTIONS) return fail(nativeText('tooManyOptions', { count: options, most: MAX_OPTIONS }));
  if (options === 0) return fail(t('skipped.noOptionLines'));
  // One option is enough only if the answer is a second.
  if (options < MIN_OPTIONS && fitsSomehow(draft))
    return fail(nativeText('tooFewOptions', { fewest: MIN_OPTIONS }));
  return dropLetters ? withoutLetters(draft) : draft;
}

function warningsAbout(kept: Draft[]): string[] {
  const where = (test: (draft: Draft) => unknown): Place[] => kept.filter(test).map(({ place }) => place);
  const undescribed = where(({ picture, optionPictures = [] }) =>
    [picture, ...optionPictures].some((each) => each && !each.description.trim()),
  );
  const repeated = where(({ options }) => firstRepeat(options));
  const garbled = where(({ question, options }) => [question, ...options].join().includes('\ufffd'));
  return [
    ...warnAt(undescribed, (places) => nativeText('undescribed', { places })),
    ...warnAt(repeated, (places) => t('warning.blemish.repeatedOptions', { places })),
    ...warnAt(garbled, (places) => t('warning.blemish.lostLetters', { places })),
  ];
}

function sharedCategory(drafts: Draft[]): string | undefined {
  const categories = new Set(drafts.map(({ category }) => category?.trim()));
  return categories.size === 1 ? [...categories][0] : undefined;
}

function nameFrom(fileName: string): string {
  const base = fileName.split(/[\\/]/).at(-1) ?? '';
  const words = base
    .replace(/\.\w{1,5}$/, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : t('untitled');
}
