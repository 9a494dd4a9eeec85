import { starred } from '../answers/marks.ts';
import { checkEntryCount, trueOrFalse } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { joined, linesOf, openingLines } from '../lines.ts';
import type { Line } from '../lines.ts';
import { lastIndexWhere } from '../lists.ts';
import { onLine } from '../places.ts';
import { t } from '../text.ts';

const OPTION = /^(\*?)\(?([a-z])(?:[.)]|:(?=\s))\s*(.*)$/is;
const ANSWER = /^(?:(?:correct |right )?(?:answer|ans)|correct)\s?(?:[:：=]|[.-]\s)\s*(.*)$/is;
const EXPLANATION = /^(?:explanation|feedback|rationale)\s?:\s*(.*)$/is;
const NUMBERING = /^(?:(?:q|question)\s?\d{0,5}\s?[.):]|\d{1,5}[.)])\s+/i;

/** A question whose ANSWER line has not been reached. */
interface Open {
  lines: Line[];
  options: string[];
  labels: string[];
}

export function readAiken(content: string): Drafts | undefined {
  if (!looksLikeAiken(openingLines(content))) return undefined;
  const drafts: Draft[] = [];
  let open: Open | undefined;
  /** Plain lines, which turn out to be a question or the rest of an option. */
  let loose: Line[] = [];

  const close = (mark?: string): void => {
    if (open) checkEntryCount(drafts.push(toDraft(open, mark)));
    open = undefined;
  };
  const begin = (line: Line): Open => {
    close();
    // Whatever stands apart above the first question is a title.
    const start = drafts.length === 0 ? lastIndexWhere(loose, startsQuestion) : 0;
    const lines = loose.length > 0 ? loose.slice(start) : [{ ...line, words: '' }];
    loose = [];
    return { lines, options: [], labels: [] };
  };
  const resume = (line: Line): Open => {
    if (!open || loose.some((stray) => startsQuestion(stray) || stray.words.endsWith('?')))
      return begin(line);
    if (loose.length > 0) open.options.push(`${open.options.pop()} ${joined(loose)}`);
    loose = [];
    return open;
  };

  for (const line of linesOf(content)) {
    const answer = ANSWER.exec(line.words)?.[1];
    const explanation = EXPLANATION.exec(line.words)?.[1];
    const [, star, letter = '', words] = OPTION.exec(line.words) ?? [];
    const label = letter.toLowerCase();
    const last = drafts.at(-1);
    if (answer !== undefined) {
      open = resume(line);
      close(answer);
    } else if (explanation !== undefined && last && !open && loose.length === 0) {
      last.explanation = explanation;
    } else if (isOption(label, line, open, loose)) {
      open = label === 'a' && loose.length > 0 ? begin(line) : resume(line);
      open.options.push(`${star}${words}`);
      open.labels.push(label);
    } else {
      loose.push(line);
    }
  }
  close();
  const [tail] = loose;
  if (tail && joined(loose).includes('?')) drafts.push(toDraft({ lines: loose, options: [], labels: [] }));
  return { format: 'aiken', drafts, layout: 'letter' };
}

function looksLikeAiken(lines: string[]): boolean {
  const letters = lines.map(
    (line) => OPTION.exec(line)?.[2]?.toLowerCase() ?? (ANSWER.test(line) ? '=' : ' '),
  );
  const outline = letters.join('');
  if (/a {0,3}[bc][a-z ]{0,12}=/.test(outline)) return true;
  // Lettered lists with no ANSWER lines at all, unless they are the stems of GIFT questions.
  return / ab[a-z]* +ab/.test(outline) && !/\{\s*[=~]/.test(lines.join(' '));
}

const startsQuestion = (line: Line): boolean => line.afterBlank || NUMBERING.test(line.words);

/** "E. coli is a…" opens a question; an option follows one, and keeps close to the alphabet. */
function isOption(label: string, line: Line, open: Open | undefined, loose: Line[]): boolean {
  if (label === '') return false;
  if (label === 'a' && loose.length > 0) return true;
  const previous = open?.labels.at(-1);
  if (previous === undefined) return false;
  const step = label.charCodeAt(0) - previous.charCodeAt(0);
  return step === 1 || (!line.afterBlank && loose.length === 0 && Math.abs(step) <= 3);
}

function toDraft({ lines, options, labels }: Open, mark?: string): Draft {
  const draft = {
    place: onLine(lines[0]?.number ?? 1),
    question: joined(lines).replace(NUMBERING, ''),
    options,
  };
  const repeated = labels.find((label, at) => labels.indexOf(label) < at);
  if (repeated) return { ...draft, problem: t('skipped.repeatedLetter', { letter: repeated.toUpperCase() }) };
  if (mark === undefined) {
    const marked = starred(options);
    return marked.right?.length ? { ...draft, ...marked } : { ...draft, problem: t('skipped.noAnswerLine') };
  }
  if (options.length === 0 && /^(true|false)$/i.test(mark))
    return { ...draft, ...trueOrFalse(/^t/i.test(mark)) };
  return { ...draft, labels, mark };
}
