// What a piece of text comes to, by where it came from.
import { parcelInCollection, shareArrived, withFrame, type Collection } from './collection.ts';
import { parcelInFileText } from './file.ts';
import { frameIn } from './frames.ts';
import { parcelInLink, SCAN_ROUTE } from './link.ts';
import type { Parcel } from './parcel.ts';
import { ParcelError, problemBehind, type Problem } from './problem.ts';

export type ParcelForCode = (text: string) => Parcel | undefined;

export interface Received {
  parcel?: Parcel;
  problem?: Problem;
  collection?: Collection;
}

function orProblem(read: () => Parcel | undefined, ifNone: Problem): Received {
  try {
    const parcel = read();
    return parcel ? { parcel } : { problem: ifNone };
  } catch (error) {
    return { problem: problemBehind(error) };
  }
}

export const carriesParcel = (hash: string): boolean => hash.startsWith(`${SCAN_ROUTE}?`);

export function fromAddress(hash: string): Received {
  return orProblem(() => parcelInLink(hash), 'damaged');
}

function whyNoParcel(text: string): Problem {
  if (text.includes(`${SCAN_ROUTE}?`)) return 'damaged';
  if (text.includes(SCAN_ROUTE)) return 'bareLink';
  return /:\/\/|www\./.test(text) ? 'foreignLink' : 'unknownCode';
}

/** A link, a short code, or the contents of a file that a chat has shown as text. */
export function fromPasted(text: string, parcelForCode: ParcelForCode): Received {
  const trimmed = text.trim();
  return orProblem(
    () =>
      trimmed.startsWith('{') ? parcelInFileText(trimmed) : (parcelInLink(trimmed) ?? parcelForCode(trimmed)),
    whyNoParcel(trimmed),
  );
}

/** What has arrived is kept through any stray code. It is dropped only if it is complete and will not open. */
export function fromCamera(text: string, before: Collection | undefined): Received {
  let collection: Collection;
  try {
    const frame = frameIn(text);
    if (!frame) {
      const parcel = parcelInLink(text);
      if (!parcel) throw new ParcelError('foreignCode');
      if (before) throw new ParcelError('mixedUp');
      return { parcel };
    }
    collection = withFrame(before, frame);
  } catch (error) {
    return { problem: problemBehind(error), collection: before };
  }
  return shareArrived(collection) < 1
    ? { collection }
    : orProblem(() => parcelInCollection(collection), 'damaged');
}
