import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Question } from '../../machines/shared/deck.ts';
import { isPictureAlone, optionPicture } from '../../machines/shared/pictures.ts';
import { OPTION_LETTERS } from '../../machines/shared/question.ts';
import type { Accent } from '../ui/accent.ts';
import { Icon } from '../ui/Icon.tsx';
import { bulbIcon } from '../ui/game-icons.ts';
import { checkIcon, closeIcon } from '../ui/icons.ts';
import { useShortcuts } from '../ui/input/shortcuts.ts';
import { SizeBox } from '../ui/SizeBox.tsx';
import './question-card.css';
import { QuizPicture } from './QuizPicture.tsx';
import { t } from './text.ts';

/** In characters: the longest option that fits half a phone's width, on one line and on two. */
const HALF_WIDTH = { oneLine: 11, twoLines: 22 };
const LINES_IN_A_COLUMN = 12;
const LONG_QUESTION = 90;
/** In characters: what the options can hold between them at full size, and what a line break wastes of it. */
const [OPTIONS_ROOM, LINE_BREAK] = [170, 25];

/** Options stand two abreast where they are short, or where one column of them would not fit. */
function layoutOf({ options, optionPictures }: Question): 'pictured' | 'paired' | 'pairable' | 'single' {
  if (optionPictures?.length) return 'pictured';
  if (options.length > 4) return 'paired';
  const lines = options.flatMap((option) => option.split('\n'));
  const longest = Math.max(...lines.map(({ length }) => length));
  if (options.length < 4 || longest > HALF_WIDTH.twoLines) return 'single';
  if (options.some((option) => /\p{L}{13}/u.test(option))) return 'pairable';
  return longest <= HALF_WIDTH.oneLine || lines.length > LINES_IN_A_COLUMN ? 'paired' : 'pairable';
}

/** The type size at which the options fill their room, which goes by area. */
function scaleOf({ options }: Question): number {
  const words = options.join('');
  return Math.sqrt(OPTIONS_ROOM / (words.length + LINE_BREAK * (words.split('\n').length - 1)));
}

/** How many pictures stand abreast: in a square, or in a strip that leaves room for the question's own. */
function abreastOf({ options: { length }, picture }: Question): number {
  return picture && length <= 4 ? length : Math.ceil(Math.max(2, length / 2));
}

interface QuestionCardProps {
  /** With its options in the order to show them. */
  question: Question;
  /** Its deck's. */
  language?: string;
  /** In place of the game's own colour. */
  accent?: Accent;
  /** The index of the option chosen; from then on the card shows the answer, and takes no other. */
  chosen: number | null;
  onChoose: (option: number) => void;
  /** Who asks, 1em square. Shown only where there is room to spare, and no picture that it could be taken for one of. */
  host?: ComponentChildren;
}

/** A question and its lettered options, for a `Table`'s board. Say the verdict in the table's prompt. */
export function QuestionCard(props: QuestionCardProps): VNode {
  const { question: asked, language, accent, chosen, onChoose, host } = props;
  const { question, picture, options, answer, explanation } = asked;
  const panel = useRef<HTMLDivElement>(null);
  const questionId = useId();
  const isAnswered = chosen !== null;
  const layout = layoutOf(asked);

  // Where a long question scrolls, its explanation is at the foot.
  useLayoutEffect(() => {
    const scroller = panel.current;
    if (!isAnswered) for (const box of [scroller, scroller?.parentElement]) box?.scrollTo(0, 0);
    else if (explanation) scroller?.scrollTo(0, scroller.scrollHeight);
  }, [question, isAnswered]);

  useShortcuts((key) => {
    const option = OPTION_LETTERS.indexOf(key.toUpperCase());
    if (isAnswered || option < 0 || option >= options.length) return;
    onChoose(option);
    // Enter then moves on. A pressed option keeps the focus instead, so pressing it twice skips nothing.
    panel.current?.closest('.match')?.querySelector<HTMLElement>('.actions .primary')?.focus();
  });

  return (
    <div
      class={`question-card ${layout}${picture ? ' illustrated' : ''}`}
      data-accent={accent}
      role="group"
      aria-labelledby={questionId}
    >
      <div ref={panel} class="question-panel" lang={language} tabIndex={0}>
        {picture && (
          <SizeBox class="question-picture">
            <QuizPicture picture={picture} />
          </SizeBox>
        )}
        {!picture && layout !== 'pictured' && <SizeBox class="question-host">{host}</SizeBox>}
        <h2
          id={questionId}
          dir="auto"
          class={question.length > LONG_QUESTION || question.includes('\n') ? 'long' : undefined}
        >
          {question}
        </h2>
        {explanation && (
          <div class="question-why" data-waiting={isAnswered ? undefined : explanation}>
            <Icon path={bulbIcon} />
            {isAnswered && <p dir="auto">{explanation}</p>}
          </div>
        )}
      </div>
      <div
        class={options.length > 4 ? 'question-options many' : 'question-options'}
        style={{ '--abreast': abreastOf(asked), '--scale': scaleOf(asked) }}
      >
        {options.map((option, index) => {
          const mark = isAnswered && (option === answer ? 'right' : index === chosen && 'wrong');
          const shown = optionPicture(asked, option);
          const isAlone = isPictureAlone(asked, option);
          return (
            <button
              type="button"
              class="question-option pressable"
              data-mark={mark || undefined}
              data-accent={mark ? (mark === 'right' ? 'green' : 'red') : undefined}
              aria-disabled={isAnswered || undefined}
              // The chosen one may have the focus: changing its `tabIndex` would restyle the page in mid-render.
              tabIndex={isAnswered && index !== chosen ? -1 : 0}
              onClick={() => isAnswered || onChoose(index)}
            >
              <b>{OPTION_LETTERS[index]}</b>{' '}
              {shown && (
                <SizeBox class="option-picture" lang={language}>
                  <QuizPicture picture={shown} />
                </SizeBox>
              )}
              {(isAnswered || !isAlone) && (
                // Its picture has said the same already.
                <span dir="auto" lang={language} aria-hidden={isAlone || undefined}>
                  {option}
                </span>
              )}
              {mark && (
                <i role="img" aria-label={t(`option.${mark}`)}>
                  <Icon path={mark === 'right' ? checkIcon : closeIcon} />
                </i>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}
