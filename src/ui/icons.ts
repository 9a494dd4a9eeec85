// Line drawings for controls, on a 24-unit grid. They take the colour of their text.

const speaker = 'M3 9.5v5h3.5L11 19V5L6.5 9.5z';

export const soundIcon = `${speaker}M15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`;
export const mutedIcon = `${speaker}M16 9.5l5 5m0-5-5 5`;
export const homeIcon = 'M3 11.5 12 3.5l9 8M5.5 10v10H10v-5h4v5h4.5V10';
export const settingsIcon =
  'M3 7h9m5 0h4M3 17h4m5 0h9M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0';
export const moonIcon = 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z';
export const sunIcon =
  'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2.5v1.5m0 16v1.5M2.5 12H4m16 0h1.5M5.3 5.3l1 1m11.4 11.4 1 1m0-13.4-1 1M6.3 17.7l-1 1';
export const playIcon = 'M7 4.5v15L19.5 12z';
export const closeIcon = 'M6 6l12 12M18 6 6 18';
export const checkIcon = 'M4.5 12.5l5 5.5 10-12';
export const downloadIcon = 'M12 3.5V15m-5-4.5 5 5 5-5M4 17v3.5h16V17';
export const uploadIcon = 'M12 15.5V4M7 8.5l5-5 5 5M4 17v3.5h16V17';
export const againIcon = 'M19.5 13A7.7 7.7 0 1 1 18 7.5M19 3v5h-5';
export const nextIcon = 'M4 12h15m-6-7 7 7-7 7';
export const backIcon = 'M20 12H5m6-7-7 7 7 7';
export const plusIcon = 'M12 5v14M5 12h14';
export const minusIcon = 'M5 12h14';
export const lockIcon = 'M5 11h14v9.5H5zm3 0V7.5a4 4 0 0 1 8 0V11';

/** These point along the line of text, so they turn round with it. */
export const DIRECTED_ICONS = [nextIcon, backIcon];
