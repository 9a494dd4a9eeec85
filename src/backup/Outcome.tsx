import type { VNode } from 'preact';
import type { GameCard } from '../match/card.ts';
import { Button } from '../ui/Button.tsx';
import { closeIcon } from '../ui/icons.ts';
import { lastingNotice } from '../ui/lasting-notice.ts';
import { t as uiText } from '../ui/text.ts';
import { ChangeList } from './ChangeList.tsx';
import type { Changes } from './changes.ts';
import { t } from './restore-text.ts';

/** It appears above a page that may be scrolled, and the focus has it read out. */
const bringToNotice = (element: HTMLElement | null): void => element?.focus();

/** A restore may take away the screen that it began on, so its outcome stands above all of them. */
export function showOutcome(changes: Changes, cards: GameCard[]): void {
  lastingNotice.set(<Outcome key={changes} changes={changes} cards={cards} />);
}

function Outcome({ changes, cards }: { changes: Changes; cards: GameCard[] }): VNode {
  return (
    <div class="backup-outcome" data-accent="green" role="status" tabIndex={0} ref={bringToNotice}>
      <div class="dialog-top">
        <h2>{t('restored')}</h2>
        <Button
          kind="round"
          icon={closeIcon}
          label={uiText('close')}
          onClick={() => lastingNotice.set(null)}
        />
      </div>
      <ChangeList changes={changes} cards={cards} when="after" />
    </div>
  );
}
