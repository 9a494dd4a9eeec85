import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useJob } from '../lib/useJob.ts';
import { Send } from '../parcels/Send.tsx';
import { Button } from '../ui/Button.tsx';
import { writeBody, type Body } from './body.ts';
import type { AnyChallenger, Played } from './challenger.ts';
import './challenges.css';
import { t } from './text.ts';

interface SendChallengeProps {
  challenger: AnyChallenger;
  played: Played<unknown>;
  /** Of the challenge that the match came from. */
  code: string | undefined;
}

/** The contents of the dialog: the short code, if there is one, and every way that a parcel can go. */
export function SendChallenge({ challenger, played, code }: SendChallengeProps): VNode | undefined {
  const { state, output: body, run } = useJob<Body>();
  useLayoutEffect(() => run(() => writeBody(challenger, played, code)), []);
  if (state === 'failed') return <p role="alert">{t('send.failed')}</p>;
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
