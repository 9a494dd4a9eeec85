import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ChallengeNote, Profile } from '../storage/schema.ts';
import { Bar } from '../ui/Bar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { helpIcon, newGameIcon, trophyIcon } from '../ui/game-icons.ts';
import { lazy, optional } from '../ui/lazy.tsx';
import { play, wakeSoundOnInput } from '../ui/sound.ts';
import { tapSound } from '../ui/sounds.ts';
import { useMediaQuery } from '../ui/useMediaQuery.ts';
import { Endings, type EndingPart } from './EndingExtras.tsx';
import type { AnyGame } from './game.ts';
import './match.css';
import './seat.css';
import './ending.css';
import './setup.css';
import { MatchView } from './MatchView.tsx';
import { StartsAtOnce } from './SetupForm.tsx';
import { t } from './text.ts';
import type { GameTile } from './tile.ts';
import { useMatchMachine } from './useMatchMachine.ts';
import { useOtherSaves } from './useOtherSaves.ts';

const loadDialogs = (): Promise<typeof import('./dialogs/index.ts')> => import('./dialogs/index.ts');

// Each dialog opens at once, which stops the match, and its contents follow.
const HelpFoot = optional(async () => (await loadDialogs()).HelpFoot);
const NewGameQuestion = lazy(async () => (await loadDialogs()).NewGameQuestion);
const OtherSaves = lazy(async () => (await loadDialogs()).OtherSaves);

const FellBehind = lazy(async () => (await loadDialogs()).FellBehind);
const NewerSave = lazy(async () => (await loadDialogs()).NewerSave);
const UnreadableSave = lazy(async () => (await loadDialogs()).UnreadableSave);

/** Room for the record beside the board; match.css lays it out. */
const WIDE = '(orientation: landscape) and (min-width: 60rem) and (min-height: 32rem)';

/** Two cards, one behind the other, with a sign to play. Not in icons.ts, which home downloads. */
const savesIcon = 'M3.5 7.5h13v13h-13zM8 3.5h12.5V16M8.5 11.5v5l4-2.5z';

function challengeTitle(challenge: ChallengeNote | undefined): string | undefined {
  const { score } = Object(challenge?.rival);
  return challenge && (Number.isFinite(score) ? t('challenge.toBeat', { score }) : t('challenge.title'));
}

interface GameScreenProps {
  player: Profile;
  tiles: GameTile[];
  game: AnyGame;
  /** The game's leaderboard. */
  record: ComponentChildren;
  EndingPart: EndingPart;
}

/** The frame of every game: its bar and dialogs, around its setup or its running match. */
export function GameScreen({ game, record, EndingPart, player, tiles }: GameScreenProps): VNode | null {
  const { card, winTune } = game;
  const [snapshot, send] = useMatchMachine({ card, logic: game.logic, profileId: player.id });
  const [dialog, setDialog] = useState<'help' | 'record' | 'newGame' | 'others' | null>(null);
  const isWide = useMediaQuery(WIDE);
  useLayoutEffect(wakeSoundOnInput, []);

  const { sitting, match, ready, problem } = snapshot.context;
  const isOpening = !match && snapshot.matches('opening');
  const others = useOtherSaves(sitting, {
    onScreen: match && ready?.save,
    isOpening,
    isListed: dialog === 'others',
  });
  if (isOpening) return null;

  const closeDialog = (): void => setDialog(null);
  const showHelp = (): void => setDialog('help');
  const hasOwnControls = match && game.hasOwnControls;
  const hasRecordBeside = match && isWide && game.showsRecordBeside;
  const isPlaying = snapshot.matches({ running: 'playing' });
  const closeAndSend: typeof send = (event) => {
    closeDialog();
    send(event);
  };
  const toSetup = (): void => closeAndSend({ type: 'NEW_GAME' });
  const showOthers = (): void => setDialog('others');
  const count = others.length;

  const bar = (
    <Bar title={(match && challengeTitle(ready?.save.challenge)) ?? card.title()} withMute={!hasOwnControls}>
      {match && count > 0 && (
        <Button class="others-button" icon={savesIcon} onClick={showOthers}>
          <span>{t('others.count', { count })}</span>
        </Button>
      )}
      {match && (
        <Button
          kind="round"
          icon={newGameIcon}
          label={t('newGame')}
          onClick={() => (isPlaying ? setDialog('newGame') : toSetup())}
        />
      )}
      {!hasRecordBeside && (
        <Button kind="round" icon={trophyIcon} label={t('record')} onClick={() => setDialog('record')} />
      )}
      {!hasOwnControls && <Button kind="round" icon={helpIcon} label={t('help')} onClick={showHelp} />}
    </Bar>
  );

  return (
    <main class="game" data-accent={card.accent}>
      {match && ready ? (
        <MatchView
          game={card.id}
          match={match}
          class={`${count > 0 ? 'with-others' : ''} ${hasRecordBeside ? 'with-record' : ''}`}
        >
          {bar}
          <Endings
            value={{
              winTune,
              Part: EndingPart,
              ending: () => ({ player, save: { ...ready.save, state: match.actor.getSnapshot().context } }),
            }}
          >
            <game.Board
              key={match.id}
              actor={match.actor}
              player={player}
              tiles={tiles}
              problem={problem}
              before={ready.before}
              challenge={ready.save.challenge}
              isFirstTime={Object.keys(ready.before.variants).length === 0}
              restart={(plan) =>
                send({ type: 'START', plan, seats: match.actor.getSnapshot().context.seats })
              }
              showSetup={toSetup}
              showHelp={showHelp}
            />
          </Endings>
          {hasRecordBeside && (
            <aside class="record-beside" aria-label={t('record')} tabIndex={0}>
              <h2>{t('record')}</h2>
              {record}
            </aside>
          )}
        </MatchView>
      ) : (
        <div class="setup">
          <div class="setup-top">
            {bar}
            {count > 0 && snapshot.matches('setup') && (
              <Button class="others-offer" icon={savesIcon} onClick={showOthers}>
                {t('others.offer', { count })}
              </Button>
            )}
          </div>
          {snapshot.matches('setup') && (
            <StartsAtOnce value={player.age === 'under-5' && !ready}>
              <game.Setup
                player={player}
                tiles={tiles}
                problem={problem}
                start={(plan, seats) => {
                  play(tapSound);
                  send({ type: 'START', plan, seats });
                }}
              />
            </StartsAtOnce>
          )}
          {snapshot.matches('unreadable') && <UnreadableSave onStartFresh={toSetup} />}
          {snapshot.matches('newer') && <NewerSave />}
        </div>
      )}

      {dialog === 'record' && (
        <Dialog title={t('record')} onClose={closeDialog}>
          {record}
        </Dialog>
      )}
      {dialog === 'help' && (
        <Dialog title={t('help')} onClose={closeDialog}>
          <game.Help player={player} state={match?.actor.getSnapshot().context} />
          <HelpFoot player={player} />
        </Dialog>
      )}
      {dialog === 'newGame' && match && (
        <Dialog title={t('abandon.title')} onClose={closeDialog}>
          <NewGameQuestion
            sitting={sitting}
            match={match}
            onConfirm={toSetup}
            onShowEnding={() => closeAndSend({ type: 'CONCLUDE' })}
            onKeepForLater={
              ready?.save.profileId === player.id ? undefined : () => closeAndSend({ type: 'LEAVE' })
            }
            onClose={closeDialog}
          />
        </Dialog>
      )}
      {dialog === 'others' && (
        <Dialog title={t('others.title')} onClose={closeDialog}>
          <OtherSaves
            sitting={sitting}
            others={others}
            isMidMatch={isPlaying}
            onChoose={(chosen) => closeAndSend({ type: 'SWITCH', chosen })}
          />
        </Dialog>
      )}
      {snapshot.matches({ running: 'behind' }) && <FellBehind onResume={() => send({ type: 'REOPEN' })} />}
    </main>
  );
}
