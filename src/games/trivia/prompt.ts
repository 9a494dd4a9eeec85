import { at } from '../../../machines/shared/list.ts';
import { OPTION_LETTERS } from '../../../machines/shared/question.ts';
import {
  chosenOption,
  currentQuestion,
  isOver,
  questionNumber,
  replyAt,
  scoreOf,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { isolatedWhole, sentences } from '../../i18n/format.ts';
import { hasKeyboard } from '../../ui/input/keys.ts';
import { t } from './text.ts';

export function closingMessage(score: number, total: number): string {
  const share = score / total;
  if (share === 1) return t('closing.perfect');
  if (share >= 0.8) return t('closing.brilliant');
  if (share >= 0.5) return t('closing.half');
  return t(share > 0 ? 'closing.some' : 'closing.none');
}

interface Prompt {
  /** Under the board. */
  line: string;
  /** What the board shows, for those who are listening. */
  detail: string;
}

export function promptFor(state: TriviaState): Prompt {
  const { total } = state;
  if (isOver(state)) {
    const score = scoreOf(state);
    return { line: t('end.result', { score, total }), detail: closingMessage(score, total) };
  }
  const { question, options, answer, explanation = '' } = currentQuestion(state);
  if (chosenOption(state) === null) {
    const place = t('spoken.place', { number: questionNumber(state), total });
    const lettered = options.map((option, index) =>
      t('spoken.option', { letter: at(OPTION_LETTERS, index), option }),
    );
    return {
      line: t(hasKeyboard() ? 'prompt.ask.keys' : 'prompt.ask'),
      detail: sentences(place, question, ...lettered),
    };
  }
  const letter = at(OPTION_LETTERS, options.indexOf(answer));
  const { right } = replyAt(state, state.position);
  return {
    line: right ? t('prompt.right') : t('prompt.wrong', { letter, answer: isolatedWhole(answer) }),
    detail: explanation,
  };
}

/** What Read aloud says, a sentence at a time. It does not repeat how to answer before every question. */
export function speechFor(state: TriviaState): string[] {
  const { line, detail } = promptFor(state);
  const isAsking = !isOver(state) && chosenOption(state) === null;
  return isAsking ? [detail] : [line, detail];
}
