export const NextPlayer = (): null => null;
