// Drawn like those in ui/icons.ts, and kept here because home would carry them there.

export const copyIcon = 'M9 9h11v11.5H9zM15 5.5V3.5H4V15h1.5';
export const pauseIcon = 'M8 5v14m8-14v14';
export const slowIcon = 'M3 15a7 7 0 0 1 14 0zm3 0v3.5m8-3.5v3.5m3-3.5c3 0 4-1.5 4-4';
export const fastIcon = 'M4 6l7 6-7 6m9-12 7 6-7 6';
export const cameraIcon = 'M3 7.5h4L9 4.5h6l2 3h4v12H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0';
