import type { Accent } from '../../ui/accent.ts';

/** Each face has one colour in every chart, ones first. */
export const FACE_ACCENTS: Accent[] = ['red', 'gold', 'green', 'sky', 'violet', 'orange'];
