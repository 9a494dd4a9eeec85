export const LONGEST_NAME = 100;

/** Anything but spaces, controls, lone accents and the characters that draw nothing. */
const VISIBLE = /[^\p{Z}\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export function tidyName(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').trim();
}

/** Capitals, accents and spacing make no difference. */
export function isSameName(one: string, other: string): boolean {
  return tidyName(one).localeCompare(tidyName(other), 'en', { sensitivity: 'base' }) === 0;
}

export type ProfileProblem = 'needsBoth' | 'needsName' | 'needsAvatar' | 'nameTooLong' | 'taken';

/** What keeps this name and avatar from being a player beside `others`, if anything. */
export function profileProblem(
  name: string,
  avatar: string,
  others: { name: string; avatar: string }[] = [],
): ProfileProblem | undefined {
  if (!VISIBLE.test(name)) return avatar ? 'needsName' : 'needsBoth';
  if ([...name].length > LONGEST_NAME) return 'nameTooLong';
  if (!avatar) return 'needsAvatar';
  return others.some((other) => other.avatar === avatar && isSameName(other.name, name))
    ? 'taken'
    : undefined;
}
