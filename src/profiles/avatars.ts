/** The ones a player can choose; `robot` and `guest` belong to the computer and to guests. */
export const AVATARS = ['fox', 'panda', 'frog', 'cat', 'owl', 'lion', 'monkey', 'penguin'] as const;
