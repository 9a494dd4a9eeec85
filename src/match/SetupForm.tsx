import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { playIcon } from '../ui/icons.ts';
import { SizeBox } from '../ui/SizeBox.tsx';
import { useSpoken } from '../ui/voice/script.ts';
import { t } from './text.ts';

/** Whether a setup presses its own Start, unseen. It shows itself only if there is something wrong. */
export const StartsAtOnce = createContext(false);

interface SetupFormProps {
  /** A picture of the game, shown as large as the choices leave room for. Size it in `em`: it is 1em tall. */
  hero?: ComponentChildren;
  /** For the game's own styles. */
  class?: string;
  /** One line on what the game is about. */
  lead?: string;
  /** Rare choices, folded away. */
  more?: ComponentChildren;
  /** What has been chosen, kept in view above Start and announced as it changes. */
  summary?: string;
  /** What is wrong with the choices. */
  error?: string;
  /** What is wrong with one in `more`, which has `aria-invalid`. They unfold, and Start leads to it. */
  foldedError?: string;
  onStart: () => void;
  children?: ComponentChildren;
}

export function SetupForm(props: SetupFormProps): VNode | null {
  const { hero, lead, more, summary, foldedError, error = foldedError, onStart, children } = props;
  const [wasUnfolded, setWasUnfolded] = useState(false);
  const folded = useRef<HTMLDetailsElement>(null);
  const isSkipped = useRef(useContext(StartsAtOnce));
  isSkipped.current &&= !error;
  useSpoken(() => (isSkipped.current ? [] : [error ?? lead ?? summary ?? '']));

  function unfold(): void {
    if (folded.current) folded.current.open = true;
  }

  function showMistake(): void {
    unfold();
    folded.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  useLayoutEffect(() => {
    if (foldedError) unfold();
  }, [foldedError]);

  useLayoutEffect(() => {
    if (isSkipped.current) onStart();
  }, []);
  if (isSkipped.current) return null;

  return (
    <form
      class={`setup-form ${props.class ?? ''}`}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (foldedError) showMistake();
        else onStart();
      }}
    >
      <div class="setup-choices">
        {hero && (
          <SizeBox class="setup-hero" aria-hidden="true">
            <div>{hero}</div>
          </SizeBox>
        )}
        {lead && <p class="setup-lead">{lead}</p>}
        {children}
        {more && (
          <details ref={folded} onToggle={() => setWasUnfolded(true)}>
            <summary>{t('moreChoices')}</summary>
            <div class="stack">{wasUnfolded && more}</div>
          </details>
        )}
      </div>
      {summary && (
        <p class="setup-summary" aria-live="polite">
          {summary}
        </p>
      )}
      {error && <p role="alert">{error}</p>}
      <div class="actions">
        <Button kind="primary" type="submit" icon={playIcon}>
          {t('start')}
        </Button>
      </div>
    </form>
  );
}
