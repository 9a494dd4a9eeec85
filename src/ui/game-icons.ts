// Home shows none of these, so they are kept out of icons.ts, which it downloads.

export const helpIcon = 'M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.5 1-2.5 1.6-2.5 3.3m0 4.5v.1';
export const trophyIcon =
  'M7 4h10v5.5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.2 4.8 3.8 5M17 6h3.5c0 3-1.2 4.8-3.8 5M12 15v5m-4 0h8';
export const dieIcon =
  'M7.5 3.5h9a4 4 0 0 1 4 4v9a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-9a4 4 0 0 1 4-4M8.2 8.2h.1m3.7 3.8h.1m3.6 3.8h.1';
export const eraserIcon = 'M9 20l-5.5-5.5L14 4l7 7-9 9zm-.5-10.5 7 7M12 20h8';
export const bulbIcon = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const newGameIcon = 'M5.5 21V4m0 .5h13L15.5 9l3 4.5h-13';
