import { useMachine } from '@xstate/react';
import type { VNode } from 'preact';
import { Send } from '../parcels/Send.tsx';
import { Button } from '../ui/Button.tsx';
import './challenges.css';
import { senderMachine, type Sending } from './sender-machine.ts';
import { t } from './text.ts';

/** The contents of the dialog: the short code, if there is one, and every way that a parcel can go. */
export function SendChallenge(sending: Sending): VNode | undefined {
  const [snapshot] = useMachine(senderMachine, { input: sending });
  const { body } = snapshot.context;
  if (snapshot.matches('failed')) return <p role="alert">{t('send.failed')}</p>;
  if (!body) return undefined;
  return (
    <>
      {body.code && (
        <figure class="challenge-code" aria-label={t('send.code')}>
          <b dir="ltr" translate={false}>
            {body.code}
          </b>
          <figcaption>{t('send.codeHow')}</figcaption>
        </figure>
      )}
      <Send parcel={{ kind: 'challenge', body }} fileName={t('send.fileName')} />
      <Button href="#/scan">{t('send.scan')}</Button>
    </>
  );
}
