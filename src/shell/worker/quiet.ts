/** Longer than a page takes to ask for the pictures of a script that it has just been given. */
const QUIET_MS = 300;

/** Settles when everything that pages have asked for so far is done. */
let work: Promise<void> = Promise.resolve();

export function noteWork(job: Promise<unknown> | undefined): void {
  work = Promise.allSettled([work, job]).then(() => {});
}

/** Waits until no page has had a request with this worker for a moment. */
export async function untilQuiet(): Promise<void> {
  let seen: Promise<void>;
  do {
    seen = work;
    await seen;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  } while (seen !== work);
}
