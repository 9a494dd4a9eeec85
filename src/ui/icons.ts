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
export const helpIcon = 'M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.5 1-2.5 1.6-2.5 3.3m0 4.5v.1';
export const trophyIcon =
  'M7 4h10v5.5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.2 4.8 3.8 5M17 6h3.5c0 3-1.2 4.8-3.8 5M12 15v5m-4 0h8';
export const dieIcon =
  'M7.5 3.5h9a4 4 0 0 1 4 4v9a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-9a4 4 0 0 1 4-4M8.2 8.2h.1m3.7 3.8h.1m3.6 3.8h.1';
export const eraserIcon = 'M9 20l-5.5-5.5L14 4l7 7-9 9zm-.5-10.5 7 7M12 20h8';
export const bulbIcon = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const lockIcon = 'M5 11h14v9.5H5zm3 0V7.5a4 4 0 0 1 8 0V11';
export const newGameIcon = 'M5.5 21V4m0 .5h13L15.5 9l3 4.5h-13';

/** These point along the line of text, so they turn round with it. */
export const DIRECTED_ICONS = [nextIcon, backIcon];
