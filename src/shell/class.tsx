export const Screen = (): null => null;
