import { sentences } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import { MAX_BACKUP_MB, MAX_NESTING } from './contents.ts';
import type { FileProblem } from './file-problem.ts';
import { t } from './restore-text.ts';

/** A field's path comes from the file, so it may be of any length. */
export const LONGEST_FIELD = 60;

function reasonFor(problem: FileProblem, cards: GameCard[]): string {
  switch (problem.kind) {
    case 'tooLarge':
      return t('size.tooLargeToRead', { megabytes: MAX_BACKUP_MB });
    case 'tooDeep':
      return t('damage.tooDeep', { levels: MAX_NESTING });
    case 'missing':
      return t('damage.part', { part: problem.part });
    case 'badRow': {
      const { section, number, field } = problem;
      return field
        ? t(`damage.field.${section}`, { number, field: field.slice(0, LONGEST_FIELD) })
        : t(`damage.row.${section}`, { number });
    }
    case 'scoresFile': {
      const owner = cards.find(({ endings }) => Object.values(endings).some(({ isRanked }) => isRanked));
      return owner ? t('scoresFile', { game: owner.title() }) : t('file.foreign');
    }
    default:
      return t(`file.${problem.kind}`);
  }
}

export function describeProblem(problem: FileProblem, cards: GameCard[]): string {
  return sentences(reasonFor(problem, cards), t('unchanged'));
}
