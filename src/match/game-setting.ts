import { own } from '../lib/records.ts';
import { settings } from '../storage/settings.ts';
import type { GameSetting } from './card.ts';

export function settingValue({ key, min, max, usual }: GameSetting): number {
  const stored = own(settings.get(), key);
  return typeof stored === 'number' && stored >= min && stored <= max ? Math.round(stored) : usual;
}
