/** Free for anyone, like the first ones, and one tap further away. */
export const MORE_AVATARS = [
  'dog-face',
  'rabbit-face',
  'bear',
  'koala',
  'tiger-face',
  'cow-face',
  'mouse-face',
  'hamster',
  'wolf',
  'raccoon',
  'horse-face',
  'zebra',
  'giraffe',
  'elephant',
  'hedgehog',
  'sloth',
  'chicken',
  'duck',
  'parrot',
  'flamingo',
  'turtle',
  'dolphin',
  'tropical-fish',
  'crab',
  'butterfly',
  'honeybee',
  'snail',
] as const;

/** Each is unlocked by a toy. */
export const TOY_AVATARS = [
  'unicorn',
  'dragon-face',
  't-rex',
  'sauropod',
  'octopus',
  'alien',
  'ghost',
  'alien-monster',
] as const;

/** How one player stands with the toy that unlocks an avatar. */
export interface AvatarToy {
  avatar: string;
  isEarned: boolean;
  /** A line on how to earn it. */
  how: string;
}
