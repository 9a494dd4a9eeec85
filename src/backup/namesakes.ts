import { at } from '../../machines/shared/list.ts';
import { isSameName } from '../profiles/name.ts';
import type { Profile } from '../storage/schema.ts';
import { idsOf } from './merge/children.ts';

/** A player in a backup, and those on this device who may be the same child. */
export interface Namesakes {
  arriving: Profile;
  here: Profile[];
}

/** For a player in the backup, by id: who they are on this device. Anyone left out is someone else. */
export type Answers = Map<string, string>;

function strangers(profiles: Profile[], others: Profile[]): Profile[] {
  const known = new Set(others.flatMap(idsOf));
  return profiles.filter((profile) => !idsOf(profile).some((id) => known.has(id)));
}

/** A player whom both sides know is settled: beside them, a namesake is another child. */
export function findNamesakes(onDevice: Profile[], inBackup: Profile[]): Namesakes[] {
  const candidates = strangers(onDevice, inBackup);
  return strangers(inBackup, onDevice)
    .map((arriving) => ({
      arriving,
      here: candidates.filter(({ name }) => isSameName(name, arriving.name)),
    }))
    .filter(({ here }) => here.length > 0);
}

/** One player here cannot be two in the backup, so a yes takes back any other yes for them. */
export function withAnswer(answers: Answers, arrivingId: string, hereId: string | null): Answers {
  const others = [...answers].filter(([arriving, here]) => arriving !== arrivingId && here !== hereId);
  return new Map(hereId === null ? others : [...others, [arrivingId, hereId]]);
}

/** A merge cannot be undone, so yes is suggested only where the picture matches too. */
export function suggestAnswers(questions: Namesakes[]): Answers {
  return questions.reduce<Answers>((answers, { arriving, here }) => {
    const twin = here.find(({ avatar }) => avatar === arriving.avatar);
    return withAnswer(answers, arriving.id, twin?.id ?? null);
  }, new Map());
}

/** For a class that was typed on both devices. A name that two children here have is left as it was answered. */
export function yesToAll(questions: Namesakes[], answers: Answers): Answers {
  return questions.reduce(
    (soFar, { arriving, here }) =>
      here.length === 1 ? withAnswer(soFar, arriving.id, at(here, 0).id) : soFar,
    answers,
  );
}
