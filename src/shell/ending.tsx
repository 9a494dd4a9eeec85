import type { GameId } from '../../machines/shared/game.ts';
import { ChallengeButton } from '../challenges/ChallengeButton.tsx';
import { Comparison, Verdict } from '../challenges/Comparison.tsx';
import { challengeResult } from '../challenges/result.ts';
import { catalogue } from '../i18n/catalogue.ts';
import type { EndingPart } from '../match/EndingExtras.tsx';
import { NextPlayer } from '../profiles/NextPlayer.tsx';
import { Button } from '../ui/Button.tsx';
import { dieIcon } from '../ui/game-icons.ts';
import { checkIcon } from '../ui/icons.ts';
import { CHALLENGERS } from './challengers.ts';
import english from './messages/ending.en.json' with { type: 'json' };
import { TILES } from './tiles.ts';
import { EndingToys } from './toys.tsx';

const t = catalogue(english);

/** All that the rest of the app adds to one game's endings. */
export async function endingPartFor(game: GameId): Promise<EndingPart> {
  const challenger = await CHALLENGERS.get(game)?.();
  const hasDice = TILES.some((tile) => tile.id === game && tile.hasDice);
  return ({ part, children, celebrate, ...ending }) => {
    if (part === 'prize') return <EndingToys profileId={ending.player.id} game={game} />;
    const result = challenger && challengeResult(challenger, ending.save);
    if (part === 'verdict') return result ? <Verdict result={result} /> : children;
    if (part === 'comparison')
      return result && <Comparison result={result} player={ending.player} hasConfetti={celebrate} />;
    return (
      <>
        {hasDice && (
          <Button kind="side" icon={dieIcon} href="#/dice">
            {t('dice')}
          </Button>
        )}
        {ending.save.task ? (
          <Button kind="side" class="task-done" icon={checkIcon} href="#/">
            {t('taskDone')}
          </Button>
        ) : (
          challenger && <ChallengeButton {...ending} challenger={challenger} />
        )}
        <NextPlayer />
      </>
    );
  };
}
