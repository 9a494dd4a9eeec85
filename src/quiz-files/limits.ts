export const MAX_FILE_MEGABYTES = 10;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** The most characters in one question, option or explanation. */
export const LONGEST_TEXT = 5000;

/** A picture is scaled to fit a square of this many pixels, and saved as a JPEG of this quality. */
export const IMAGE_PIXELS = 640;
export const IMAGE_QUALITY = 0.75;

/** All of one deck's pictures as they stand in its file, which leaves it small enough to be read again. */
export const MAX_IMAGES_MEGABYTES = 8;
export const MAX_IMAGES = 500;

/** SVG is left out: it can hold scripts and links. */
export const IMAGE_ADDRESS = /^data:image\/(?:png|jpeg|gif|webp);base64,[\w+/=\s]+$/;
