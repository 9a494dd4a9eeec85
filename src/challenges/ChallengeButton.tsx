import { createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchState } from '../../machines/shared/game.ts';
import type { EndingProps } from '../match/EndingExtras.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { shareIcon } from '../ui/grown-up-icons.ts';
import { lazy } from '../ui/lazy.tsx';
import type { AnyChallenger } from './challenger.ts';
import { t } from './text.ts';

const SendChallenge = lazy(async () => (await import('./SendChallenge.tsx')).SendChallenge);

/** Sends the part of the match that was the player's own. */
export function ChallengeButton(props: EndingProps & { challenger: AnyChallenger }): VNode | undefined {
  const { challenger, player, save } = props;
  const [isOpen, setOpen] = useState(false);
  const state = save.state as MatchState;
  const seat = state.seats.findIndex(({ profileId }) => profileId === player.id);
  const played = { state, seat, seed: save.seed };
  if (seat < 0 || challenger.canGive?.(played) === false) return undefined;

  const dialog = (
    <div data-accent={challenger.game.card.accent}>
      <Dialog title={t('challenge')} onClose={() => setOpen(false)}>
        <SendChallenge challenger={challenger} played={played} code={save.challenge?.code} />
      </Dialog>
    </div>
  );
  return (
    <>
      <Button kind="side" icon={shareIcon} onClick={() => setOpen(true)}>
        {t('challenge')}
      </Button>
      {/* Outside the ending, whose styles would reach into it. */}
      {isOpen && createPortal(dialog, document.body)}
    </>
  );
}
