// XState does not type the events that end invoked work where a named guard or action takes them.

/** What the work resolved to. */
export function outputOf<Output = unknown>(event: object): Output {
  return Object(event).output;
}

/** What it rejected with. */
export function errorOf(event: object): unknown {
  return Object(event).error;
}
