/** Whatever the variety: `pt-BR` and `pt-PT` are one language. */
export const isSameLanguage = (one: string, other: string): boolean =>
  one.split('-')[0] === other.split('-')[0];
