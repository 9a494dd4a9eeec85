import type { ComponentType } from 'preact';

export const PARCEL_KINDS = ['challenge', 'deck', 'task', 'class', 'results'] as const;
export type ParcelKind = (typeof PARCEL_KINDS)[number];

/** What one device sends another. A link, a file and a QR code only carry it. */
export interface Parcel {
  kind: ParcelKind;
  /** Plain JSON. Whatever opens its kind checks it. */
  body: unknown;
}

export interface OpenerProps {
  parcel: Parcel;
  /** Puts the parcel away, and goes back to scanning. */
  onClose: () => void;
}

/** Checks a parcel's body, shows what it holds or why it is refused, and stores it only when asked. */
export type Opener = ComponentType<OpenerProps>;
