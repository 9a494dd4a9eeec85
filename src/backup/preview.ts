import { read } from '../storage/database.ts';
import { changesBetween, type Changes } from './changes.ts';
import { bearsOnResults, type Backup, type Device } from './contents.ts';
import { readDevice, recoverAllUnsavedMoves } from './device.ts';
import { deletedPlayers } from './merge/left-out.ts';
import { merge, type Decisions, type Merged } from './merge/merge.ts';
import { findNamesakes, suggestAnswers, type Answers, type Namesakes } from './namesakes.ts';
import { portion, reportingPause, type OnProgress } from '../storage/slices.ts';

/** What has been asked and said so far. */
export interface Asked {
  questions: Namesakes[];
  answers: Answers;
  /** Those arriving who were said to be someone else. */
  saidNo?: string[];
  wantedBack: string[];
  takesTheirs?: boolean;
}

export interface Preview {
  deleted: Merged['deleted'];
  differences: Merged['differences'];
  changes: Changes;
}

export interface Comparison {
  device: Device;
  asked: Asked;
  preview: Preview;
}

export const decisionsIn = ({ answers, wantedBack, takesTheirs }: Asked): Decisions => ({
  links: [...answers],
  wantedBack,
  takesTheirs,
});

/** A backup's questions come answered. A class's do not: its avatars were dealt out, and a slip would reach every tablet. */
export function unanswered({ questions, answers, saidNo = [] }: Asked, backup?: Backup): Namesakes[] {
  if (!backup?.sentAs) return [];
  return questions.filter(({ arriving: { id } }) => !answers.has(id) && !saidNo.includes(id));
}

/** The questions that the backup raises now. Answers are kept as long as the questions are the same. */
function ask(device: Device, backup: Backup, asked: Asked): Asked {
  const { questions: before, wantedBack } = asked;
  const deleted = deletedPlayers(device.profiles, backup.profiles, device.wasDeleted);
  const arriving = backup.profiles.filter(
    (profile) => !deleted.includes(profile) || wantedBack.includes(profile.id),
  );
  const questions = findNamesakes(device.profiles, arriving);
  const idsIn = (list: Namesakes[]): string =>
    String(list.flatMap((question) => [question.arriving, ...question.here]).map(({ id }) => id));
  if (idsIn(questions) === idsIn(before)) return { ...asked, questions };
  return { ...asked, questions, answers: backup.sentAs ? new Map() : suggestAnswers(questions) };
}

/** Runs the merge that a restore would, and stores nothing. */
export async function previewRestore(
  backup: Backup,
  askedBefore: Asked,
  knownDevice: Device | undefined,
  onProgress: OnProgress,
): Promise<Comparison> {
  await recoverAllUnsavedMoves();
  const device =
    knownDevice ??
    (await read((tables) => readDevice(tables, (done) => onProgress(0.6 * done), bearsOnResults(backup))));
  const asked = ask(device, backup, askedBefore);
  const merged = await merge(device, backup, decisionsIn(asked), portion(reportingPause(onProgress), 0.6, 1));
  const { deleted, differences } = merged;
  return { device, asked, preview: { deleted, differences, changes: changesBetween(device, merged) } };
}
