import type { Parcel } from '../../parcels/parcel.ts';
import { checkContents } from '../check-contents.ts';
import type { Backup, Section, SentAs } from '../contents.ts';
import { BadFileError } from '../file-problem.ts';
import { sentProfile } from './sent-profile.ts';

export type PartOfBackup = Parcel & { kind: SentAs };

/** All that is taken from each kind. It always has a row of the first. */
const SECTIONS: Record<SentAs, [Section, ...Section[]]> = {
  deck: ['decks', 'images'],
  task: ['tasks', 'decks', 'images'],
  class: ['profiles', 'tasks', 'decks', 'images', 'results'],
  results: ['profiles', 'results'],
};

/** Checks every row, and throws a `BadFileError` if any is bad. */
export function contentsOf({ kind, body }: PartOfBackup): Backup {
  const [main, ...optional] = SECTIONS[kind];
  const contents = checkContents(Object(body), { required: [main], optional });
  if (contents[main].length === 0) throw new BadFileError({ kind: 'missing', part: main });
  const profiles = contents.profiles.map((profile) => sentProfile(profile, kind));
  return { ...contents, profiles, sentAs: kind, madeAt: null, settings: undefined };
}
