/** The named delays of every machine, in milliseconds. They pace the display and decide nothing. */
export const PACE = {
  /** Dice in the air. */
  tumble: 550,
  /** A piece landing or a card turning. */
  settle: 450,
  /** The computer making up its mind. */
  think: 700,
  /** Long enough to read one line. */
  read: 1400,
};

/** With reduced motion nothing waits for an animation; words still stay long enough to be seen. */
export const REDUCED_MOTION_PACE: typeof PACE = { tumble: 0, settle: 0, think: 200, read: 700 };
