/** `refused`: the sheet would not open, as when making the file has outlasted the tap. */
export type Sharing = 'shared' | 'cancelled' | 'refused';

const asText = (file: File): File =>
  new File([file], file.name.replace(/\.\w+$/, '.txt'), { type: 'text/plain' });

const canShare = (file: File): boolean => navigator.canShare?.({ files: [file] }) ?? false;

export const canShareFiles = (): boolean => canShare(asText(new File(['{}'], 'file.json')));

/** The file as it is, or as plain text where the sheet would not take it. The app reads its files under any name. */
export function shareable(file: File): File {
  // Chrome says that it can share JSON, and then will not. Only Safari has `standalone`.
  const isBelieved = 'standalone' in navigator || file.type !== 'application/json';
  return isBelieved && canShare(file) ? file : asText(file);
}

export function share(file: File): Promise<Sharing> {
  // With a title or text beside it, iOS would save those as a second file.
  return navigator.share({ files: [file] }).then(
    () => 'shared',
    (error: Error) => (error.name === 'AbortError' ? 'cancelled' : 'refused'),
  );
}
