export const MAX_FILE_MEGABYTES = 10;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** The most characters in one question, option or explanation. */
export const LONGEST_TEXT = 5000;
