export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const FILE_TOO_LARGE = 'This file is larger than 10 MB. Split it into smaller files and add each one.';
