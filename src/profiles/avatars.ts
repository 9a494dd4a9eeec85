// `robot` and `guest` belong to the computer and to guests.

/** Those that every player's form opens with. Home's first download holds no others' names. */
export const FIRST_AVATARS = ['fox', 'panda', 'frog', 'cat', 'owl', 'lion', 'monkey', 'penguin'] as const;
