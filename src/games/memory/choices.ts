import * as v from 'valibot';
import { THEMES, type Theme } from '../../../machines/memory/cards.ts';
import { LEVELS, type Level } from '../../../machines/memory/levels.ts';
import type { MemoryOptions } from '../../../machines/memory/rules.ts';
import { settingValue } from '../../match/game-setting.ts';
import { GUEST } from '../../match/seating.ts';
import { peekSetting } from './card.ts';

export const OPPONENTS = ['solo', 'friend'] as const;

export const choicesSchema = v.object({
  opponent: v.fallback(v.picklist(OPPONENTS), 'solo'),
  friendId: v.fallback(v.string(), GUEST),
  level: v.fallback(v.picklist(LEVELS), 'easy'),
  theme: v.fallback(v.picklist(THEMES), 'animals'),
});

export const CHOICES_BY_AGE = {
  'under-5': { level: 'tiny' },
  '5-to-7': { level: 'easy' },
  '8-and-up': { level: 'medium' },
} as const;

/** Whether it suits a child under five, whose tile starts the last deal at once. */
export function suitsTheYoungest({ level, theme }: Partial<Deal>): boolean {
  return level !== 'hard' && level !== 'insane' && theme !== 'times';
}

export interface Deal {
  level: Level;
  theme: Theme;
}

export function optionsFor({ level, theme }: Deal): MemoryOptions {
  return { level, theme, peekMs: settingValue(peekSetting) };
}
