import { clip } from '../clip.ts';
import type { Draft, ParsedFile, Marking } from '../draft.ts';
import { share } from '../lists.ts';
import { t as nativeText } from '../native-text.ts';
import { ANSWER_MODES, type AnswerMode, type ReadingChoice, type ReadOptions } from '../reading.ts';
import { t } from '../text.ts';
import { couldBeUnlisted, optionFor, pointersIn, withAnswer } from './marks.ts';

/** The share of answers that must be missing from their options before that counts as the file's habit. */
const UNLISTED_SHARE = 0.75;
/** In a file this long, one row alone is likelier a slip than proof of how all the others count. */
const LONG_FILE = 20;

/** One way of reading every mark in the file. */
interface Candidate {
  mode: AnswerMode;
  /** The answer it gives each marked draft, if any. */
  answers: (string | undefined)[];
  fits: number;
}

type Decision = { drafts: Draft[]; warnings: string[] } | { choices: ReadingChoice[]; sheet?: string };

/** Decides once for each sheet or file what its marks mean, and turns each into an answer or a problem. */
export function decideAnswers(found: ParsedFile, { answers, sheets }: ReadOptions): Decision {
  const parts = new Map<string | undefined, Draft[]>();
  for (const draft of found.drafts) {
    if (!parts.has(draft.place.sheet)) parts.set(draft.place.sheet, []);
    parts.get(draft.place.sheet)?.push(draft);
  }
  const decided: Extract<Decision, { drafts: Draft[] }>[] = [];
  for (const [sheet, drafts] of parts) {
    const marking = found.markings?.get(sheet) ?? found;
    const chosen = sheet === undefined ? answers : sheets?.find((said) => said.sheet === sheet)?.answers;
    let decision = decide(drafts, marking, chosen);
    // What is said of a whole workbook settles the sheets that are in doubt, and spoils no other.
    if ('choices' in decision && answers) decision = decide(drafts, marking, answers);
    if ('choices' in decision) return { ...decision, sheet };
    decided.push(decision);
  }
  return {
    drafts: decided.flatMap(({ drafts }) => drafts),
    warnings: [...new Set(decided.flatMap(({ warnings }) => warnings))],
  };
}

function decide(drafts: Draft[], { layout, modes = ANSWER_MODES }: Marking, chosen?: AnswerMode): Decision {
  const marked = drafts.filter((draft) => draft.mark !== undefined);
  const candidates = (chosen ? [chosen] : modes).map((mode) =>
    candidateFor(marked, mode, layout === undefined),
  );
  const standing = chosen ? candidates : shortlist(candidates, layout);
  const choices = choicesAmong(standing, marked);
  if (choices.length > 1) return { choices };

  const [winner] = standing;
  const lettered = standing.find(({ mode }) => mode === 'letter');
  // People slip between letters and text. Under a heading such as "index", a number is never text.
  const spelt = (draft: Draft): string | undefined =>
    modes.includes('text') || pointersIn(draft.mark ?? '') === 0 ? optionFor(draft, 'text') : undefined;
  const answers = new Map(
    marked.map((draft, at) => [draft, winner?.answers[at] ?? spelt(draft) ?? lettered?.answers[at]]),
  );
  const added = marked.some(
    (draft) => answers.get(draft) && !draft.options.includes(answers.get(draft) ?? ''),
  );
  return {
    drafts: drafts.map((draft) =>
      answers.has(draft) ? settle(draft, answers.get(draft), winner?.mode) : draft,
    ),
    warnings: added ? [t('warning.unlisted')] : [],
  };
}

function candidateFor(marked: Draft[], mode: AnswerMode, mayAdd: boolean): Candidate {
  let answers = marked.map((draft) => optionFor(draft, mode));
  if (mode === 'text' && mayAdd && keepsAnswersApart(marked, answers)) {
    answers = marked.map((draft, at) => answers[at] ?? (pointsOnly(draft) ? undefined : draft.mark));
  }
  return { mode, answers, fits: answers.filter(Boolean).length };
}

/** In a file of unlisted answers, "3" or "Vitamin C" is just one more; "B" beside words is not. */
const pointsOnly = (draft: Draft): boolean => !couldBeUnlisted(draft) && !/^\d+$/.test(draft.mark ?? '');

function keepsAnswersApart(marked: Draft[], listed: (string | undefined)[]): boolean {
  const unlisted = marked.filter((draft, at) => listed[at] === undefined && couldBeUnlisted(draft));
  const isPlaceholder = unlisted.length > 2 && new Set(unlisted.map(({ mark }) => mark)).size === 1;
  return !isPlaceholder && unlisted.length >= UNLISTED_SHARE * marked.length;
}

/** The readings that deserve to stand, best first. Rows that no reading fits have no say. */
function shortlist(candidates: Candidate[], layout?: AnswerMode): Candidate[] {
  const ranked = candidates.filter(({ fits }) => fits > 0).sort((a, b) => b.fits - a.fits);
  const [best] = ranked;
  if (!best) return [];
  const rows = best.answers.filter((_, at) => ranked.some(({ answers }) => answers[at])).length;
  const counts = ({ mode }: Candidate): boolean => mode === 'zero' || mode === 'one';

  const known = ranked.find(({ mode }) => mode === layout);
  if (known && (known.fits === best.fits || (2 * known.fits > rows && counts(best)))) return [known];
  // A few marks that happen to be small numbers do not make a file of positions.
  if (counts(best) && share(best.answers, Boolean) < 0.5) return [];

  const misses = rows - best.fits;
  const allowed = misses > 0 ? 2 * misses + 1 : rows >= LONG_FILE ? 1 : 0;
  return ranked.filter(
    (rival) => rival === best || (rows - rival.fits <= allowed && 2 * rival.fits >= best.fits),
  );
}

/** One choice for each reading that would teach something else, all shown on the question that best parts them. */
function choicesAmong(standing: Candidate[], marked: Draft[]): ReadingChoice[] {
  const disagree = (a: Candidate, b: Candidate): boolean =>
    a.answers.some((answer, at) => answer && b.answers[at] && answer !== b.answers[at]);
  const rivals: Candidate[] = [];
  for (const candidate of standing)
    if (rivals.every((other) => disagree(other, candidate))) rivals.push(candidate);
  if (rivals.length < 2) return [];

  const spread = marked.map(
    (_, at) => new Set(rivals.map(({ answers }) => answers[at]).filter(Boolean)).size,
  );
  const telling = spread.indexOf(spread.reduce((most, size) => Math.max(most, size)));
  return rivals.flatMap(({ mode, answers }) => {
    const at = answers[telling] ? telling : answers.findIndex(Boolean);
    const [draft, answer] = [marked[at], answers[at]];
    if (!draft || !answer) return [];
    const options = [...new Set(withAnswer(draft, answer).options)].filter(Boolean);
    return {
      answers: mode,
      label: t(`choice.${mode}`),
      sample: { question: draft.question, options, answer },
    };
  });
}

function settle({ mark = '', ...draft }: Draft, answer?: string, mode?: AnswerMode): Draft {
  if (answer) return { ...draft, ...withAnswer(draft, answer) };
  const spelt = mark
    .split(/[,;|]/)
    .filter((part) => part.trim() && draft.options.includes(part.trim())).length;
  const several = Math.max(pointersIn(mark), spelt);
  return {
    ...draft,
    problem: several > 1 ? t('skipped.severalRight', { count: several }) : whyNoOption(clip(mark), mode),
  };
}

function whyNoOption(mark: string, mode: AnswerMode = 'text'): string {
  return mode === 'text'
    ? nativeText('answerNotAnOption', { answer: mark })
    : t(`skipped.markDoesNotFit.${mode}`, { mark });
}
