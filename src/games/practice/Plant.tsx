import type { VNode } from 'preact';
import type { Accent } from '../../ui/accent.ts';
import { FULL_BLOOM } from '../../progress/growth.ts';
import sheet from './plants.svg';

const ACCENTS: Accent[] = ['sky', 'orange', 'pink', 'gold', 'violet', 'red'];
const FLOWER_SHAPES = 4;

/** Between its colour and its shape, each table has a flower of its own. */
export const accentOf = (table: number): Accent | undefined => ACCENTS[table % ACCENTS.length];
export const shapeOf = (table: number): number => (table + 2) % FLOWER_SHAPES;

/** A part of plants.svg, inside an `<svg>`. */
export function Drawing({ part }: { part: string }): VNode {
  return <use href={`${sheet}#${part}`} />;
}

/** A fact as a seed, a shoot, a bud or its table's flower. */
export function Plant({ table, growth }: { table: number; growth: number }): VNode {
  return <Drawing part={growth < FULL_BLOOM ? `growth-${growth}` : `flower-${shapeOf(table)}`} />;
}
