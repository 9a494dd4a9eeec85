import { at } from '../../../machines/shared/list.ts';
import { isPictureAlone } from '../../../machines/shared/pictures.ts';
import { OPTION_LETTERS } from '../../../machines/shared/question.ts';
import {
  chosenOption,
  currentQuestion,
  isOver,
  leadersOf,
  missesOf,
  scoreOf,
  totalOf,
  turnOf,
  wasRight,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { formatList } from '../../i18n/format.ts';
import { isolated, isolatedWhole } from '../../i18n/isolate.ts';
import { inLanguage } from '../../match/question-speech.ts';
import { named } from '../../match/seating.ts';
import { hasKeyboard } from '../../ui/input/keys.ts';
import type { Line } from '../../ui/voice/script.ts';
import { t } from './text.ts';

export function closingMessage(score: number, total: number): string {
  const share = score / total;
  if (share === 1) return t('closing.perfect');
  if (share >= 0.8) return t('closing.brilliant');
  if (share >= 0.5) return t('closing.half');
  return t(share > 0 ? 'closing.some' : 'closing.none');
}

/** What everyone has got right between them. */
export const jointScore = (state: TriviaState): number => totalOf(state) - missesOf(state).length;

/** Nobody wins a retry, or a match in which nothing was right. */
export function endingTitle(state: TriviaState): string {
  const { seats, round } = state;
  const leaders = leadersOf(state);
  if (seats.length === 1 || round.isRetry || scoreOf(state, at(leaders, 0)) === 0)
    return closingMessage(jointScore(state), totalOf(state));
  if (leaders.length === seats.length) return t('closing.draw');
  const names = formatList(leaders.map((seat) => isolated(at(named(seats), seat).name)));
  return t('closing.won', { names, count: leaders.length });
}

interface Prompt {
  /** Under the board. */
  line: string;
  /** What the board shows, for a screen reader. */
  detail: Line[];
  /** What the voice says. */
  spoken: Line[];
}

function endingPrompt(state: TriviaState): Prompt {
  const [score, total] = [jointScore(state), totalOf(state)];
  const line = t(state.seats.length > 1 ? 'end.together' : 'end.result', { score, total });
  const title = endingTitle(state);
  return { line, detail: [title], spoken: [title, line] };
}

function askingPrompt(state: TriviaState): Prompt {
  const { seat, number, total } = turnOf(state);
  const question = currentQuestion(state);
  const options = question.options.flatMap((option, index) =>
    isPictureAlone(question, option) ? [] : t('spoken.option', { letter: at(OPTION_LETTERS, index), option }),
  );
  const asked = inLanguage(state.round.language, question.question, ...options);
  // Twenty questions may all read "Which flag is this?".
  const detail = [...inLanguage(state.round.language, question.picture?.description), ...asked];
  const place = t('spoken.place', { number, total });
  // A child who plays by ear hears no more than the question, and nobody is told how to answer each time.
  const spoken = options.length > 0 ? [place, ...asked] : asked;
  if (state.seats.length === 1)
    return { line: t(hasKeyboard() ? 'prompt.ask.keys' : 'prompt.ask'), detail: [place, ...detail], spoken };
  const turn = t('prompt.turn', { name: isolated(at(named(state.seats), seat).name) });
  return { line: [turn, place].join('\n'), detail, spoken: [turn, ...spoken] };
}

function feedbackPrompt(state: TriviaState): Prompt {
  const { language } = state.round;
  const question = currentQuestion(state);
  const { options, answer, explanation } = question;
  const detail = inLanguage(language, explanation);
  if (wasRight(state)) return { line: t('prompt.right'), detail, spoken: [t('prompt.right'), ...detail] };
  const letter = at(OPTION_LETTERS, options.indexOf(answer));
  const verdict = isPictureAlone(question, answer)
    ? t('spoken.wrong.picture')
    : t('spoken.wrong', { letter });
  return {
    line: t('prompt.wrong', { letter, answer: isolatedWhole(answer) }),
    detail,
    spoken: [verdict, ...inLanguage(language, answer), ...detail],
  };
}

export function promptFor(state: TriviaState): Prompt {
  if (isOver(state)) return endingPrompt(state);
  return chosenOption(state) === null ? askingPrompt(state) : feedbackPrompt(state);
}
