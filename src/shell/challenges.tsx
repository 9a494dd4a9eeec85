import type { VNode } from 'preact';
import { looksLikeCode } from '../challenges/code.ts';
import { Opener } from '../challenges/Opener.tsx';
import type { OpenerProps, Parcel } from '../parcels/parcel.ts';
import type { Profile } from '../storage/schema.ts';
import { CHALLENGERS } from './challengers.ts';

export function ChallengeOpener(props: OpenerProps & { player: Profile }): VNode {
  return <Opener {...props} challengers={CHALLENGERS} />;
}

/** For anything that looks like a short code. The opener says what is wrong with one that has a slip. */
export function parcelForCode(text: string): Parcel | undefined {
  return looksLikeCode(text) ? { kind: 'challenge', body: { typed: text } } : undefined;
}
