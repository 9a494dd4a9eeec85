import { parseSettings, type Settings } from '../../storage/settings.ts';
import { bestOfEach } from './choose.ts';

const HIDDEN = 'hiddenGames/';

/** Each setting under the name that its time has. A game that is shown has no entry. */
export function settingValues({
  playerId: _,
  chosenAt: __,
  hiddenGames,
  ...others
}: Settings): Map<string, unknown> {
  return new Map([...Object.entries(others), ...hiddenGames.map((id) => [HIDDEN + id, true] as const)]);
}

/** The game that a setting hides, if it is such a setting. */
export function gameHiddenBy(name: string): string | undefined {
  return name.startsWith(HIDDEN) ? name.slice(HIDDEN.length) : undefined;
}

/**
 * Each setting takes its latest choice, whatever was chosen. An old backup has no times, so there only a value that
 * is not the default counts as chosen, and it gives way to any choice made here.
 */
export function mergeSettings(ours: Settings, theirs: Settings): Settings {
  const defaults = settingValues(parseSettings(null));
  const names = [ours, theirs].flatMap((side) => [
    ...settingValues(side).keys(),
    ...Object.keys(side.chosenAt),
  ]);
  const claims = [ours, theirs].flatMap((side) => {
    const [values, times] = [settingValues(side), new Map(Object.entries(side.chosenAt))];
    return names.map((name) => {
      const value = values.get(name);
      // The first release stored the hidden games as one choice.
      const at = times.get(name) ?? (name.startsWith(HIDDEN) ? times.get('hiddenGames') : undefined);
      const rank = [
        at ?? -1,
        Number(at === undefined && value !== defaults.get(name)),
        Number(!at && side === ours),
      ];
      return { name, value, at, rank };
    });
  });
  const winners = bestOfEach(
    claims,
    ({ name }) => name,
    ({ rank }) => rank,
  );
  return parseSettings({
    ...Object.fromEntries(winners.map(({ name, value }) => [name, value])),
    hiddenGames: winners.flatMap(({ name, value }) => (value && gameHiddenBy(name)) || []).sort(),
    chosenAt: Object.fromEntries(winners.map(({ name, at }) => [name, at])),
    playerId: ours.playerId ?? theirs.playerId,
  });
}
