/** What a page can ask a service worker. Each is answered true or false. */
export type Question =
  /** Is every file of its version stored, in the languages in use? */
  | { type: 'IS_WHOLE' }
  /** The same, after it has tried to put back what is missing. */
  | { type: 'REPAIR' }
  /** Is all of this language stored, after it has tried to fetch it? */
  | { type: 'STORE_LANGUAGE'; tag: string }
  /** Has it deleted the languages that are no longer in use? */
  | { type: 'DROP_UNUSED' }
  /** Is this file part of its version? */
  | { type: 'OWNS'; url: string }
  /** Yes, as soon as every page has left it alone for a moment. */
  | { type: 'IS_QUIET' };

/** Pages of every released version send `SKIP_WAITING` to accept an update. */
export type WorkerRequest = Question | { type: 'SKIP_WAITING' };
