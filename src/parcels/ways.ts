import { framesOf } from './frames.ts';
import { linkToPacked } from './link.ts';
import { pack } from './pack.ts';
import type { Parcel } from './parcel.ts';

/** A longer link needs a finer code than a frame of the loop does. */
const MAX_STILL_LENGTH = 520;

export interface Ways {
  link?: string;
  /** The text of one still code, or of each frame of a loop. None if the parcel is too large. */
  codes: string[];
}

/** How a parcel can go, other than as a file. */
export function waysToSend(parcel: Parcel, base: string): Ways {
  const packed = pack(parcel);
  if (!packed) return { codes: [] };
  const link = linkToPacked(packed, base);
  return { link, codes: link && link.length <= MAX_STILL_LENGTH ? [link] : framesOf(packed) };
}
