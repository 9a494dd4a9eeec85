import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createActor } from 'xstate';
import { sum } from '../../machines/shared/list.ts';
import { useObservable } from '../lib/useObservable.ts';
import { freshSeed } from '../lib/seed.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { ScreenProps } from '../match/screen.ts';
import { profiles } from '../storage/profiles.ts';
import { ALL_GAMES } from '../storage/results.ts';
import { useStored } from '../storage/useStored.ts';
import { Button } from '../ui/Button.tsx';
import { againIcon } from '../ui/icons.ts';
import { Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import { play, wakeSoundOnInput } from '../ui/sound.ts';
import { rattleSound } from '../ui/sounds.ts';
import { prefersReducedMotion } from '../ui/theme.ts';
import './dice/dice.css';
import pictures from './dice/dice.pictures.json';
import { pretendMachine } from './dice/pretend-machine.ts';
import { readAllTime, readInOrder, type RollFilter } from './dice/real-rolls.ts';
import { RollButtons } from './dice/RollButtons.tsx';
import { RollChoice, type Choice } from './dice/RollChoice.tsx';
import { t } from './dice/text.ts';
import { Tray, type TrayContents } from './dice/Tray.tsx';
import { ViewChips, type View } from './dice/ViewChips.tsx';

/** The last that was read, which stays on show until the next is ready. */
function useRealRolls(filter: RollFilter, { span }: Choice, view: View): TrayContents | undefined {
  return useStored(
    ['totals'],
    async (tables) => ({
      view,
      isFamily: filter.players.length > 1,
      ...(span === 'all' && view !== 'line'
        ? { counts: await readAllTime(tables, filter) }
        : await readInOrder(tables, filter, span)),
    }),
    [JSON.stringify(filter), span, view],
  );
}

function useHasRolls(filter: RollFilter): boolean | undefined {
  return useStored(['totals'], async (tables) => sum((await readAllTime(tables, filter)).faces) > 0, [
    JSON.stringify(filter),
  ]);
}

export function Screen({ player, cards: allCards }: ScreenProps): VNode {
  const cards = allCards.filter((card) => card.hasDice && !isHiddenFor(player, card));
  const games = cards.map(({ id }) => id);
  const family = (useObservable(profiles) ?? []).map(({ id }) => id);
  const hasRolls = useHasRolls({ players: [player.id], games });
  const familyHasRolls = useHasRolls({ players: family, games });

  const [view, setView] = useState<View>('faces');
  const [chosen, choose] = useState<Choice>();
  const choice = chosen ?? { who: hasRolls === false ? 'family' : 'player', game: ALL_GAMES, span: 'all' };
  const filter = {
    players: choice.who === 'family' ? family : [player.id],
    games: games.includes(choice.game) ? [choice.game] : games,
  };
  const real = useRealRolls(filter, choice, view);

  const [wantsPretend, setWantsPretend] = useState<boolean>();
  const [dice] = useState(() => createActor(pretendMachine, { input: { seed: freshSeed() } }).start());
  const pretend = useSelector(dice, (snapshot) => snapshot);
  useLayoutEffect(() => () => void dice.stop(), []);
  useLayoutEffect(wakeSoundOnInput, []);
  // The button that led back to the real rolls has gone, and would take the focus with it.
  useLayoutEffect(() => {
    if (wantsPretend === false) document.querySelector<HTMLElement>('.dice-choice')?.focus();
  }, [wantsPretend]);

  function roll(count: number): void {
    setWantsPretend(true);
    play(rattleSound);
    dice.send({ type: 'ROLL', dice: count, atOnce: prefersReducedMotion() });
  }

  return (
    <Page title={t('title')} class="dice-page" accent="teal" wide>
      <ViewChips value={view} onChange={setView} />
      {(wantsPretend ?? hasRolls === false) ? (
        <Tray view={view} counts={pretend.context.counts} isPretend isRolling={pretend.matches('rolling')}>
          <h2>
            <Picture src={pictures.pretend} />
            {t('pretend')}
          </h2>
          {familyHasRolls && <Button onClick={() => setWantsPretend(false)}>{t('real')}</Button>}
          <Button
            kind="round"
            icon={againIcon}
            label={t('startAgain')}
            disabled={sum(pretend.context.counts.faces) === 0}
            onClick={() => dice.send({ type: 'START_AGAIN' })}
          />
        </Tray>
      ) : (
        real && (
          <Tray {...real}>
            <RollChoice
              player={player}
              hasFamily={family.length > 1}
              cards={cards}
              value={choice}
              onChange={choose}
            />
          </Tray>
        )
      )}
      <RollButtons onRoll={roll} />
    </Page>
  );
}
