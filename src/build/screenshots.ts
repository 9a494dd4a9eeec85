import { readFileSync } from 'node:fs';

/**
 * The screens that an install dialog shows. Chromium wants one shape for each form factor, sides of 320 to 3,840
 * pixels with the longer at most 2.3 times the shorter, and shows at most five narrow ones.
 */
export const FORM_FACTORS = {
  narrow: { width: 360, height: 640, scale: 2 },
  wide: { width: 1280, height: 800, scale: 1 },
};

export interface Screenshot {
  /** One of the scenes in tests/screenshots/scenes.ts. */
  scene: string;
  formFactor: keyof typeof FORM_FACTORS;
  theme: 'light' | 'dark';
  label: string;
}

export const SCREENSHOTS: Screenshot[] = JSON.parse(readFileSync('public/screenshots/list.json', 'utf8'));

/** Its address in the site, and its path under public/. */
export const pathOf = ({ scene, formFactor }: Screenshot): string => `screenshots/${scene}-${formFactor}.png`;

export function sizeOf({ formFactor }: Screenshot): string {
  const { width, height, scale } = FORM_FACTORS[formFactor];
  return `${width * scale}x${height * scale}`;
}
