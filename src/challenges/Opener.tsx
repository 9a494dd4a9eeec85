import { useMachine } from '@xstate/react';
import type { VNode } from 'preact';
import { sentences } from '../i18n/format.ts';
import type { OpenerProps } from '../parcels/parcel.ts';
import { Refusal } from '../parcels/Refusal.tsx';
import type { Profile } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { playIcon } from '../ui/icons.ts';
import { Picture } from '../ui/Picture.tsx';
import type { Challengers } from './challenger.ts';
import './challenges.css';
import { openerMachine } from './opener-machine.ts';
import { t } from './text.ts';

interface Props extends OpenerProps {
  player: Profile;
  challengers: Challengers;
}

/** What a challenge holds and the way to start it, or why it cannot be played. */
export function Opener({ parcel, onClose, player, challengers }: Props): VNode | undefined {
  const [snapshot, send] = useMachine(openerMachine, { input: { player, body: parcel.body, challengers } });
  const { offer, problem } = snapshot.context;
  if (snapshot.matches('refused')) return <Refusal onClose={onClose}>{problem}</Refusal>;
  if (!offer) return undefined;

  const { challenger, choices, note, rival } = offer;
  const { card } = challenger.game;
  return (
    <section class="card challenge-offer" data-accent={card.accent}>
      <header>
        <Picture src={card.picture} />
        <h2>
          <small>{t('open.title')}</small> {card.title()}
        </h2>
      </header>
      <ul>
        {choices.map((choice) => (
          <li dir="auto">{choice}</li>
        ))}
      </ul>
      {rival && (
        <p class="challenge-target">
          {t('open.toBeat')} <b>{challenger.scoreName(rival.score)}</b>
        </p>
      )}
      <p class="quiet">{sentences(note, !rival && t('open.same'), t('open.noBest'))}</p>
      {problem && <p role="alert">{problem}</p>}
      <div class="challenge-answers">
        <Button kind="side" onClick={onClose}>
          {t('open.notNow')}
        </Button>
        <Button
          kind="primary"
          icon={playIcon}
          disabled={!snapshot.can({ type: 'START' })}
          onClick={() => send({ type: 'START' })}
        >
          {t('open.start')}
        </Button>
      </div>
    </section>
  );
}
