// Neither home nor a game shows these, so they are kept out of icons.ts, which home downloads.

export const shareIcon = 'M12 14V3M8 6.5l4-4 4 4M8 10H5v10.5h14V10h-3';
export const pencilIcon = 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4';
export const binIcon = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const printIcon = 'M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z';
