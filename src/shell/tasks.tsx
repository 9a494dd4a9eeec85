import type { Profile } from '../storage/schema.ts';

export const HomeTasks = (_: { player: Profile }): null => null;
