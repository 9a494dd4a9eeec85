import { useState } from 'preact/hooks';
import { isolated } from '../i18n/isolate.ts';
import { useObservable } from '../lib/useObservable.ts';
import { changeProfiles, profiles, type ProfileChange } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';

/** What a grown-up's control is given: one child or several, and the way to change any of them. */
export interface GroupProps {
  group: Profile[];
  change: (children: Profile[], how: ProfileChange) => void;
}

/** Everyone, with each change shown at once, without waiting for its write. */
export function useEveryone(): GroupProps {
  const stored = useObservable(profiles) ?? [];
  const [unsaved, setUnsaved] = useState<{ ids: string[]; how: ProfileChange }[]>([]);
  return {
    group: stored.map((profile) =>
      unsaved.reduce(
        (soFar, { ids, how }) => (ids.includes(soFar.id) ? { ...soFar, ...how(soFar) } : soFar),
        profile,
      ),
    ),
    change(children, how) {
      const edit = { ids: children.map(({ id }) => id), how };
      setUnsaved((edits) => [...edits, edit]);
      void changeProfiles(edit.ids, how).then(() =>
        setUnsaved((edits) => edits.filter((other) => other !== edit)),
      );
    },
  };
}

/** Ready for a sentence, if the group is one child. */
export function onlyName([first, second]: Profile[]): string | undefined {
  return first && !second ? isolated(first.name) : undefined;
}
