import { withPlainDigits } from '../../i18n/digits.ts';
import { formatNumber } from '../../i18n/format.ts';

/** A wager as any keyboard types it, in the signs that `readWager` knows. */
export function plainWager(typed: string): string {
  // In German, 1,500 is one and a half.
  const comma = formatNumber(0.5).includes(',') ? '٫' : ',';
  return withPlainDigits(typed)
    .replace(/[,，،、]/g, comma)
    .replace(/٬/g, "'")
    .replace(/[．。]/g, '.')
    .replace(/－/g, '-');
}
