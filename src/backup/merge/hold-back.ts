import { contentKey } from '../../../machines/shared/question-ids.ts';
import { fieldsOf } from '../../storage/profile-fields.ts';
import { blankProfile } from '../../storage/profiles.ts';
import type { Profile, StoredDeck, Task } from '../../storage/schema.ts';
import { isOpen } from '../../storage/tasks.ts';
import type { Contents, SentAs } from '../contents.ts';
import { differingFields, identityOf, withFieldsOf } from '../fields.ts';
import { idsOf } from './children.ts';
import { continues } from './decks.ts';

// Anyone can make a parcel. So it only adds, and whatever would undo something here waits for a grown-up's word.

/** What is one way on this device, and another in the parcel. */
export interface Differences {
  /** Their age, games, levels or tables. */
  children: Profile[];
  /** The parcel has a later edit, without some of their questions. */
  decks: StoredDeck[];
  /** The parcel closes them. */
  tasks: Task[];
}

type Kept = Pick<Contents, 'profiles' | 'decks' | 'tasks'>;

const SET_BY_A_GROWN_UP = /^(age$|(fixedLevels|hiddenGames|learning)\/)/;

function liftedLimits(here: Profile, merged: Profile): string[] {
  const [ours, theirs] = [fieldsOf(here), fieldsOf(merged)];
  return differingFields(here, merged).filter((name) => {
    const value = ours.get(name)?.value;
    const isSet = value !== undefined && !(Array.isArray(value) && value.length === 0);
    // A child's own entry overrules their age, and the list for the whole device.
    const showsAGame = name.startsWith('hiddenGames/') && theirs.get(name)?.value === false;
    return SET_BY_A_GROWN_UP.test(name) && (isSet || showsAGame);
  });
}

function losesQuestions(own: StoredDeck, arriving: StoredDeck): boolean {
  const kept = new Set(arriving.questions.map(contentKey));
  const isLater = continues(arriving, own) && !continues(own, arriving);
  return isLater && own.questions.some((question) => !kept.has(contentKey(question)));
}

/** The parcel's decks and tasks that can be merged as they are, and those here that the rest would undo. */
export function holdBackRows(
  device: Kept,
  parcel: Kept,
): { safe: Omit<Kept, 'profiles'> } & Omit<Differences, 'children'> {
  const isClosed = ({ id }: Task): boolean => parcel.tasks.some((task) => task.id === id && !isOpen(task));
  return {
    safe: {
      decks: parcel.decks.filter((deck) => !device.decks.some((own) => losesQuestions(own, deck))),
      tasks: parcel.tasks.filter(({ id }) => !device.tasks.some((own) => own.id === id)),
    },
    decks: device.decks.filter((own) => parcel.decks.some((deck) => losesQuestions(own, deck))),
    tasks: device.tasks.filter((own) => isOpen(own) && isClosed(own)),
  };
}

/** The merged children with their limits as they were here, and those whom that made a difference to. */
export function holdBackLimits(
  here: Profile[],
  merged: Profile[],
  sentAs: SentAs,
): { safe: Profile[]; children: Profile[] } {
  const children: Profile[] = [];
  const safe = merged.map((profile) => {
    const own = here.find(({ id }) => idsOf(profile).includes(id));
    // Results say who played, and nothing else about a child who is known.
    if (own && sentAs === 'results') return { ...own, ...identityOf(profile) };
    const before = own ?? blankProfile(profile.id);
    const lifted = liftedLimits(before, profile);
    if (lifted.length === 0) return profile;
    children.push(profile);
    return withFieldsOf(before, (name) => lifted.includes(name), profile);
  });
  return { safe, children };
}
