import { expect, test } from 'vitest';
import { FIRST_AVATARS } from '../../src/profiles/avatars.ts';
import { MORE_AVATARS, TOY_AVATARS } from '../../src/profiles/more-avatars.ts';
import { Avatar } from '../../src/ui/Avatar.tsx';

const pictureOf = (avatar) => Avatar({ avatar }).props.src;

test('a class has a free avatar each, and every avatar has a picture of its own', () => {
  const free = [...FIRST_AVATARS, ...MORE_AVATARS];
  const all = [...free, ...TOY_AVATARS, 'robot', 'guest'];
  expect(free.length).toBeGreaterThanOrEqual(32);
  expect(new Set(all.map(pictureOf)).size).toBe(all.length);
});

test.each(['', 'from-a-newer-version', '__proto__'])('“%s” is drawn as a guest', (avatar) => {
  expect(pictureOf(avatar)).toBe(pictureOf('guest'));
});
