import type { ProfileDetails } from '../storage/profiles.ts';
import { compareNames } from './a-to-z.ts';
import { FIRST_AVATARS } from './avatars.ts';
import { MORE_AVATARS } from './more-avatars.ts';
import { namesInRow, type NameTable, type Reading } from './name-table.ts';
import { LONGEST_NAME } from './name.ts';

export const MOST_NAMES = 100;
export const LONGEST_LIST = 20_000;

export const REASONS = ['heading', 'notAName', 'tooLong', 'here', 'repeat'] as const;
export type Reason = (typeof REASONS)[number];

export interface Newcomers {
  names: string[];
  passedOver: { text: string; reason: Reason }[];
}

/** Who is new, and why the rest are not. It stops at the first name past `MOST_NAMES`. */
export function findNewcomers(table: NameTable, reading: Reading, everyone: { name: string }[]): Newcomers {
  const names: string[] = [];
  const passedOver: Newcomers['passedOver'] = table.headings.map((text) => ({ text, reason: 'heading' }));

  function reasonAgainst(text: string): Reason | undefined {
    if (!/\p{L}/u.test(text) || /\S@\S+\./.test(text)) return 'notAName';
    if ([...text].length > LONGEST_NAME) return 'tooLong';
    if (everyone.some(({ name }) => compareNames(name, text) === 0)) return 'here';
    return names.some((name) => compareNames(name, text) === 0) ? 'repeat' : undefined;
  }

  for (const text of table.rows.flatMap((row) => namesInRow(row, table.columns, reading))) {
    const reason = reasonAgainst(text);
    if (reason) passedOver.push({ text, reason });
    else if (names.push(text) > MOST_NAMES) break;
  }
  return { names, passedOver };
}

/** Each gets the avatar that fewest have, since a child who cannot read finds themselves by it. */
export function withAvatars(names: string[], everyone: { avatar: string }[]): ProfileDetails[] {
  const taken = everyone.map(({ avatar }) => avatar);
  const uses = (avatar: string): number => taken.filter((other) => other === avatar).length;
  return names.map((name) => {
    const avatar = [...FIRST_AVATARS, ...MORE_AVATARS].reduce((rarest, other) =>
      uses(other) < uses(rarest) ? other : rarest,
    );
    taken.push(avatar);
    return { name, avatar };
  });
}
