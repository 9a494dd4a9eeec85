import { counted, formatDate, formatNumber, isolated } from '../i18n/format.ts';
import type { Section } from './contents.ts';

const UNCHANGED = 'Nothing was changed.';

const ROW_NAMES: Record<Section, string> = {
  profiles: 'player',
  saves: 'saved game',
  decks: 'deck',
  scores: 'score',
  setAside: 'set-aside save',
  results: 'result',
};

export const refusals = {
  empty: `This file is empty. ${UNCHANGED}`,
  foreign: `This file is not a Pocket Playroom backup. ${UNCHANGED}`,
  scoresFile: `This file holds Trivia scores, not a backup. Load it from Trivia. ${UNCHANGED}`,
  deckFile: `This file is a quiz deck, not a backup. Add it to your decks. ${UNCHANGED}`,
  cut: `This backup is cut short or damaged. Try copying it again. ${UNCHANGED}`,
  encoding: `This backup has damaged letters. Use the original, or save it as UTF-8. ${UNCHANGED}`,
  newer: `This backup is from a newer version of Pocket Playroom. Update the app, then try again. ${UNCHANGED}`,
  unreadable: `This file could not be opened. Try choosing it again. ${UNCHANGED}`,
  tooLarge: (megabytes: number): string =>
    `This file is too large: a backup can be up to ${formatNumber(megabytes)} MB. ${UNCHANGED}`,
  missing: (part: string): string =>
    `This backup is damaged: its “${part}” part is missing or wrong. ${UNCHANGED}`,
  badRow: (section: Section, number: number, field: string): string =>
    `This backup is damaged: ${ROW_NAMES[section]} ${formatNumber(number)} ${
      field ? `has a missing or wrong “${field.slice(0, 60)}”` : 'cannot be read'
    }. ${UNCHANGED}`,
};

export const restoreText = {
  reading: 'Reading the file',
  title: 'In this backup',
  madeOn: (time: number): string => `Made on ${formatDate(time)}`,
  noPlayers: 'No players',
  count: (section: Section, count: number): string =>
    counted(count, section === 'results' ? 'game result' : ROW_NAMES[section]),
  promise: 'It is added to what is here. Nothing is doubled or removed.',
  sameChild: (name: string): string => `${isolated(name)} plays here already. Is this the same child?`,
  yes: 'Yes, same child',
  no: 'No, someone else',
  joined: (time: number): string => `Here since ${formatDate(time)}`,
  restore: 'Restore',
  restoring: 'Restoring',
  full: `There is not enough room on this device. Free some space, then try again. ${UNCHANGED}`,
  failed: `This browser would not store the backup. If this is a private window, try an ordinary one. ${UNCHANGED}`,
  done: (players: number, results: number): string =>
    players + results === 0
      ? 'Restored. Its players and results were all here already.'
      : `Restored: ${counted(players, 'new player')} and ${counted(results, 'new result')}.`,
  waiting: (count: number): string =>
    `${counted(count, 'older saved game')} set aside: finish the newer, then restore again.`,
};

export const text = {
  about: 'A backup is one file with every player, result, saved game and deck. Keep it somewhere safe.',
  backUp: 'Back up',
  share: 'Share a backup',
  working: 'Making the backup',
  saved: (fileName: string): string => `Saved as ${fileName}`,
  failed: 'The backup could not be made. Close other tabs, then try again.',
  tooLarge: 'This backup is saved, but is too large for the app to read back.',
  kept: 'Storage is persistent: this browser has agreed to keep your games.',
  notKept: 'Storage is not persistent: this browser may clear your games if space runs low.',
  refused: 'The browser said no for now. Installing the app often changes its mind.',
  askToKeep: 'Ask to keep my games',
  safari:
    'Safari clears a site’s storage after seven days of use without a visit. Adding the app to the Home Screen prevents that, but it starts empty, so make a backup first.',
};
