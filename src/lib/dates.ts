// Dates as files hold them. Those on screen go through format.ts.

export const DAY_MS = 86_400_000;

/** The last day with a four-digit year: a file that names a later one is damaged. */
export const LAST_TIME = Date.UTC(9999, 11, 31);

/** Such as `2026-03-01 16:05` by this device's clock, which spreadsheets read as a date in any country. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 16).replace('T', ' ') ?? '';
}

/** Such as `2026-03-01`, for a file's name. */
export function localDay(time: number): string {
  return localTime(time).slice(0, 10);
}
