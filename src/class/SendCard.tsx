export const SendCard = (): null => null;
