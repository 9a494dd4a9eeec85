export type WagerFault = 'empty' | 'zero' | 'negative' | 'fractional' | 'non-numeric' | 'too-large';

export type WagerReading = { wager: number; fault?: never } | { wager?: never; fault: WagerFault };

/** A sign, a whole part that may be grouped (1,000 or 1.000 or 1'000), and any decimals. `٫` only ever marks decimals. */
const NUMBER = /^([-−–+]?)([1-9]\d{0,2}([,.'’])(?:\d{2,3}\3)*\d{3}|\d*)(?:[,.٫](\d*))?$/;

export function readWager(text: string, largest: number): WagerReading {
  const compact = text.replace(/\s/g, '');
  if (compact === '') return { fault: 'empty' };
  const parts = NUMBER.exec(compact);
  if (!parts || !/\d/.test(compact)) return { fault: 'non-numeric' };
  if (!/[1-9]/.test(compact)) return { fault: 'zero' };

  const [, sign = '', whole = '', , decimals = ''] = parts;
  if (sign !== '' && sign !== '+') return { fault: 'negative' };
  // 2.00 is two coins, but 1,0000 is more likely a slip than a way to write one.
  if (!/^0{0,2}$/.test(decimals)) return { fault: 'fractional' };
  const wager = Number(whole.replace(/\D/g, ''));
  return wager > largest ? { fault: 'too-large' } : { wager };
}
