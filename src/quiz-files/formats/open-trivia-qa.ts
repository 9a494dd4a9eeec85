import { checkEntryCount } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { linesOf, openingLines } from '../lines.ts';
import { onLine } from '../places.ts';
import { t } from '../text.ts';

const QUESTION = /^#Q(?:\s+|$)/i;
const OPTION = /^([a-z])[.)]?(?:\s+|$)/i;

export function readOpenTriviaQa(content: string): Drafts | undefined {
  const opening = openingLines(content);
  if (!opening.some((line) => QUESTION.test(line)) || !opening.some((line) => line.startsWith('^')))
    return undefined;

  const drafts: Draft[] = [];
  for (const { words, number, afterBlank } of linesOf(content)) {
    const draft = drafts.at(-1);
    if (QUESTION.test(words)) {
      const question = words.replace(QUESTION, '');
      checkEntryCount(
        drafts.push({ place: onLine(number), question, options: [], problem: t('skipped.noCaretLine') }),
      );
    } else if (draft) {
      addLine(draft, words, afterBlank);
    }
  }
  return { format: 'openTriviaQa', drafts, layout: 'text', modes: ['text', 'letter'] };
}

function addLine(draft: Draft, words: string, afterBlank: boolean): void {
  const { options } = draft;
  if (words.startsWith('^')) {
    // A second ^ belongs to a question that has lost its #Q.
    draft.problem = draft.mark === undefined ? undefined : t('skipped.severalRight', { count: 2 });
    draft.mark = words.slice(1);
  } else if (draft.mark === undefined) {
    draft.question += ` ${words}`;
  } else if (isNextOption(words, options.length)) {
    options.push(words.replace(OPTION, ''));
  } else if (options.length === 0) {
    draft.mark += ` ${words}`;
  } else if (!afterBlank) {
    options.push(`${options.pop()} ${words}`);
  }
}

/** Allows for one missing letter, but not for a wrapped line that starts with "A" or "I". */
function isNextOption(words: string, optionsSoFar: number): boolean {
  const position = (OPTION.exec(words)?.[1] ?? '?').toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
  return position === optionsSoFar || position === optionsSoFar + 1;
}
