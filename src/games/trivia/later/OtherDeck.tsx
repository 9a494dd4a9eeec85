import type { VNode } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { isolated } from '../../../i18n/isolate.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { newGameIcon } from '../../../ui/game-icons.ts';
import { playIcon } from '../../../ui/icons.ts';
import english from './messages/other-deck.en.json' with { type: 'json' };

const t = catalogue(english);

interface OtherDeckProps {
  /** The names of the round's deck, and of the one whose Play was pressed. */
  current: string;
  wanted: string;
  /** Every question has been answered, and only the ending is still to come. */
  isDecided: boolean;
  onGoOn: () => void;
  onStart: () => void;
}

/** Asks which to play, when one deck is asked for in the middle of another's round. */
export function OtherDeck({ isDecided, onGoOn, onStart, ...decks }: OtherDeckProps): VNode {
  const [current, wanted] = [isolated(decks.current), isolated(decks.wanted)];
  return (
    <Dialog title={t('title')} onClose={onGoOn}>
      <p>{t(isDecided ? 'body.decided' : 'body', { current, wanted })}</p>
      <Button kind="primary" icon={newGameIcon} onClick={onStart}>
        {t('start', { wanted })}
      </Button>
      <Button icon={playIcon} onClick={onGoOn}>
        {t('goOn', { current })}
      </Button>
    </Dialog>
  );
}
