import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { GameId } from '../../machines/shared/game.ts';
import { own } from '../lib/records.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Age, Profile } from '../storage/schema.ts';

/**
 * A player's choices in a game, remembered as they are made. Give each entry of the schema a `v.fallback`:
 * it is the default, and replaces a stored value that no longer makes sense. `byAge` gives other defaults for a child
 * of that age, which hold until the child chooses. A change of age clears what they chose.
 */
export function useChoices<Choices extends object>(
  player: Profile,
  game: GameId,
  schema: v.GenericSchema<unknown, Choices>,
  byAge: Partial<Record<Age, Partial<NoInfer<Choices>>>> = {},
): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(() =>
    v.parse(schema, { ...own(byAge, player.age ?? ''), ...Object(own(player.choices, game)) }),
  );
  const choose = (change: Partial<Choices>): void => {
    setChoices((old) => ({ ...old, ...change }));
    void changeProfile(player.id, ({ choices: all }) => ({
      choices: { ...all, [game]: { ...Object(own(all, game)), ...change } },
    }));
  };
  return [choices, choose];
}
