/** Cuts a file's own text short enough to quote. */
export function clip(words: string, length = 80): string {
  return words.length > length ? `${words.slice(0, length - 1)}…` : words;
}
