export const LONGEST_NAME = 100;

/** Anything but spaces, controls, lone accents and the characters that draw nothing. */
const VISIBLE = /[^\p{Z}\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export function tidyName(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').trim();
}

export type ProfileProblem = 'needsBoth' | 'needsName' | 'needsAvatar' | 'nameTooLong';

/** What keeps this name and avatar from being a player, if anything. */
export function profileProblem(name: string, avatar: string): ProfileProblem | undefined {
  if (!VISIBLE.test(name)) return avatar ? 'needsName' : 'needsBoth';
  if ([...name].length > LONGEST_NAME) return 'nameTooLong';
  return avatar ? undefined : 'needsAvatar';
}
