import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Question } from '../../machines/shared/deck.ts';
import { OPTION_LETTERS } from '../../machines/shared/question.ts';
import { Icon } from '../ui/Icon.tsx';
import { bulbIcon, checkIcon, closeIcon } from '../ui/icons.ts';
import { useShortcuts } from '../ui/input/keys.ts';
import { SizeBox } from '../ui/SizeBox.tsx';
import './question-card.css';
import { t } from './text.ts';

/** In characters: the longest option that fits half a phone's width, on one line and on two. */
const HALF_WIDTH = { oneLine: 11, twoLines: 22 };
const LONG_QUESTION = 90;

/** Options stand two abreast where they are short, or where one column of them would not fit. */
function layoutOf(options: string[]): 'paired' | 'pairable' | 'single' {
  const longest = Math.max(...options.map(({ length }) => length));
  if (options.length < 4 || longest > HALF_WIDTH.twoLines) return 'single';
  return options.length > 4 || longest <= HALF_WIDTH.oneLine ? 'paired' : 'pairable';
}

interface QuestionCardProps {
  /** With its options in the order to show them. */
  question: Question;
  /** The index of the option chosen; from then on the card shows the answer, and takes no other. */
  chosen: number | null;
  onChoose: (option: number) => void;
  /** Decoration above the question, 1em square, shown only where there is room to spare. */
  picture?: ComponentChildren;
}

/** A question and its lettered options, for a `Table`'s board. Say the verdict in the table's prompt. */
export function QuestionCard({ question: asked, chosen, onChoose, picture }: QuestionCardProps): VNode {
  const { question, options, answer, explanation } = asked;
  const card = useRef<HTMLDivElement>(null);
  const questionId = useId();
  const isAnswered = chosen !== null;

  useLayoutEffect(() => {
    if (!isAnswered) card.current?.scrollTo(0, 0);
  }, [question, isAnswered]);

  useShortcuts((key) => {
    const option = OPTION_LETTERS.indexOf(key.toUpperCase());
    if (isAnswered || option < 0 || option >= options.length) return;
    onChoose(option);
    // Enter then moves on. A pressed option keeps the focus instead, so pressing it twice skips nothing.
    card.current?.closest('.match')?.querySelector<HTMLElement>('.actions .primary')?.focus();
  });

  return (
    <div ref={card} class="question-card" role="group" aria-labelledby={questionId} tabIndex={0}>
      <div class="question-panel">
        {picture && <SizeBox class="question-picture">{picture}</SizeBox>}
        <h2 id={questionId} dir="auto" class={question.length > LONG_QUESTION ? 'long' : undefined}>
          {question}
        </h2>
        {explanation && (
          <div class="question-why" data-waiting={isAnswered ? undefined : explanation}>
            <Icon path={bulbIcon} />
            {isAnswered && <p dir="auto">{explanation}</p>}
          </div>
        )}
      </div>
      <div class={`question-options ${layoutOf(options)}${options.length > 4 ? ' many' : ''}`}>
        {options.map((option, index) => {
          const mark = isAnswered && (option === answer ? 'right' : index === chosen && 'wrong');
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
              <b>{OPTION_LETTERS[index]}</b> <span dir="auto">{option}</span>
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
