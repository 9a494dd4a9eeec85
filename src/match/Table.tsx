import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { SizeBox } from '../ui/SizeBox.tsx';
import { useSpoken, type Line } from '../ui/voice/script.ts';

interface TableProps {
  score: ComponentChildren;
  /** One short line on what has happened and what to do now. Screen readers and the voice say it. */
  prompt: ComponentChildren;
  /** What the voice says, where that is not the prompt or the error. */
  spoken?: Line[];
  /** Shown in the prompt's place. */
  error?: string;
  /** A `Finale` in the prompt's place, which leaves the board in view. The game styles it, under `.with-ending`. */
  ending?: VNode | false;
  /** Beside the prompt, such as the dice. */
  beside?: ComponentChildren;
  /** One primary button, and any side buttons. */
  actions: ComponentChildren;
  /** The board holds a card of words, so it needs more room when the text is large. */
  holdsWords?: boolean;
  /** A `Hand`, while a first-time player needs one. */
  hand?: ComponentChildren;
  /** The board, in a `SizeBox`. */
  children: ComponentChildren;
}

/** Without a browser's translation of the line before, which is still there as the next is drawn. */
const ownText = (node: Node): string =>
  node.nodeName === 'FONT' ? '' : (node.nodeValue ?? [...node.childNodes].map(ownText).join(''));

/** The four parts of every match, in the same places in every game. */
export function Table(props: TableProps): VNode {
  const { score, prompt, spoken, error, ending, beside, actions, holdsWords, hand, children } = props;
  const line = useRef<HTMLParagraphElement>(null);
  useSpoken(() => spoken ?? [error || (line.current ? ownText(line.current) : '')]);
  return (
    <>
      <div class="score">{score}</div>
      <div class={holdsWords ? 'board-room for-words' : 'board-room'}>
        <SizeBox class="board">{children}</SizeBox>
      </div>
      <div class={ending ? 'prompt with-ending' : 'prompt'}>
        {beside}
        <p ref={line} aria-live="polite" class={error || ending ? 'unseen' : undefined}>
          {prompt}
        </p>
        {error && (
          <p key={error} role="alert">
            {error}
          </p>
        )}
        {ending}
      </div>
      <div class="actions">{actions}</div>
      {hand}
    </>
  );
}
