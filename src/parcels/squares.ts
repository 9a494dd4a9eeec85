import { encodeQR } from 'qr';

/** The white margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/** A QR code's rows, with true for dark. */
export function squaresOf(text: string): boolean[][] {
  // A screen has no smudges to correct for, and larger squares are what helps a poor camera.
  return encodeQR(text, 'raw', { ecc: 'low', border: QUIET_ZONE });
}
