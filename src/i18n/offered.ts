declare const LANGUAGE_NAMES: [string, string][];

/** The tags and names in `languages/languages.json`. */
export const OFFERED = LANGUAGE_NAMES;

export const isOffered = (tag: unknown): tag is string => OFFERED.some(([known]) => known === tag);
