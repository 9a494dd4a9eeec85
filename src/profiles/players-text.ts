import type { Level } from '../../machines/memory/levels.ts';
import { isolated } from '../i18n/format.ts';

const levels: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard', insane: 'Insane' };

export const text = {
  players: {
    title: "Who's playing?",
    current: 'Playing now',
    add: 'Add a player',
    adding: 'New player',
    edit: (name: string): string => `Edit ${isolated(name)}`,
    editing: 'Edit player',
    save: 'Save',
  },
  grownUps: {
    title: 'Grown-ups',
    games: 'Games to show',
    gamesNote: 'A game that is switched off is hidden from everyone on this device. Its records are kept.',
    levels: 'Memory level',
    levelsNote: 'A child cannot change a fixed level. An unfinished game at another level is dealt again.',
    levelOf: (name: string): string => `Memory level for ${isolated(name)}`,
    anyLevel: 'Any',
    levelNames: levels,
    profiles: 'Delete a player',
    deleteWho: (name: string): string => `Delete ${isolated(name)}`,
  },
  deleting: {
    title: 'Delete this player?',
    whatGoes:
      'Their saved games, results, stars, scores, times-table progress and choices will go from this device. This cannot be undone.',
    whatStays: 'Other players keep their own records. Games played together will show a guest instead.',
    typeName: "Type the player's name to confirm",
    confirm: 'Delete for good',
    wrongName: (name: string): string => `Nothing was deleted. To go ahead, type “${isolated(name)}”.`,
    failed:
      'Nothing was deleted, because storage is full, switched off or in use by a newer version. Reload and try again.',
    done: (name: string): string => `${isolated(name)} has been deleted.`,
  },
};
