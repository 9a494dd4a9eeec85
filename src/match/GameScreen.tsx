import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Bar } from '../ui/Bar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { helpIcon, homeIcon, newGameIcon, playIcon, trophyIcon } from '../ui/icons.ts';
import { play, wakeSoundOnInput } from '../ui/sound.ts';
import { tapSound } from '../ui/sounds.ts';
import { t as uiText } from '../ui/text.ts';
import { useMediaQuery } from '../ui/useMediaQuery.ts';
import type { GameCard } from './card.ts';
import type { AnyGame } from './game.ts';
import './match.css';
import { MatchView } from './MatchView.tsx';
import type { ScreenProps } from './screen.ts';
import { t } from './text.ts';
import { useMatchMachine } from './useMatchMachine.ts';

/** Room for the record beside the board; match.css lays it out. */
const WIDE = '(min-width: 60rem) and (min-height: 32rem)';

interface GameScreenProps extends ScreenProps {
  game: AnyGame;
  card: GameCard;
  /** The game's leaderboard. */
  record: ComponentChildren;
}

/** The frame of every game: its bar and dialogs, around its setup or its running match. */
export function GameScreen({ game, card, record, player, cards }: GameScreenProps): VNode | null {
  const [snapshot, send] = useMatchMachine({ card, logic: game.logic, profileId: player.id });
  const [dialog, setDialog] = useState<'help' | 'record' | 'abandon' | null>(null);
  const isWide = useMediaQuery(WIDE);
  useLayoutEffect(wakeSoundOnInput, []);

  const { match, ready, problem } = snapshot.context;
  if (!match && snapshot.matches('opening')) return null;

  const closeDialog = (): void => setDialog(null);
  const showHelp = (): void => setDialog('help');
  const hasOwnControls = match && game.hasOwnControls;
  const toSetup = (): void => {
    closeDialog();
    send({ type: 'NEW_GAME' });
  };

  const bar = (
    <Bar title={card.title()} withMute={!hasOwnControls}>
      {match && (
        <Button
          kind="round"
          icon={newGameIcon}
          label={t('newGame')}
          onClick={() => (snapshot.matches({ running: 'playing' }) ? setDialog('abandon') : toSetup())}
        />
      )}
      {!isWide && (
        <Button kind="round" icon={trophyIcon} label={t('record')} onClick={() => setDialog('record')} />
      )}
      {!hasOwnControls && <Button kind="round" icon={helpIcon} label={t('help')} onClick={showHelp} />}
    </Bar>
  );

  return (
    <main class={isWide ? 'game with-record' : 'game'} data-accent={card.accent}>
      {match && ready ? (
        <MatchView game={card.id} match={match}>
          {bar}
          <game.Board
            key={match.id}
            actor={match.actor}
            player={player}
            cards={cards}
            problem={problem}
            before={ready.before}
            restart={(plan) => send({ type: 'START', plan, seats: match.actor.getSnapshot().context.seats })}
            showHelp={showHelp}
          />
        </MatchView>
      ) : (
        <div class="setup">
          {bar}
          {snapshot.matches('setup') && (
            <game.Setup
              player={player}
              cards={cards}
              problem={problem}
              start={(plan, seats) => {
                play(tapSound);
                send({ type: 'START', plan, seats });
              }}
            />
          )}
          {snapshot.matches('unreadable') && (
            <Obstacle title={t('unreadable.title')} body={t('unreadable.body')}>
              <Button kind="primary" icon={playIcon} onClick={toSetup}>
                {t('unreadable.fresh')}
              </Button>
            </Obstacle>
          )}
          {snapshot.matches('newer') && (
            <Obstacle title={t('newer.title')} body={t('newer.body')}>
              <Button kind="primary" icon={homeIcon} href="#/">
                {uiText('home')}
              </Button>
            </Obstacle>
          )}
        </div>
      )}

      {isWide && (
        <aside class="record-beside" aria-label={t('record')} tabIndex={0}>
          <h2>{t('record')}</h2>
          {record}
        </aside>
      )}
      {dialog === 'record' && (
        <Dialog title={t('record')} onClose={closeDialog}>
          {record}
        </Dialog>
      )}
      {dialog === 'help' && (
        <Dialog title={t('help')} onClose={closeDialog}>
          <game.Help />
          <a class="plain-link" href="#/grown-ups">
            {t('grownUps')}
          </a>
        </Dialog>
      )}
      {dialog === 'abandon' && (
        <Dialog title={t('abandon.title')} onClose={closeDialog}>
          <p>{t('abandon.body')}</p>
          <Button kind="primary" icon={playIcon} onClick={closeDialog}>
            {t('abandon.keep')}
          </Button>
          <Button icon={newGameIcon} onClick={toSetup}>
            {t('abandon.confirm')}
          </Button>
        </Dialog>
      )}
      {snapshot.matches({ running: 'behind' }) && (
        <Dialog title={t('behind.title')}>
          <p>{t('behind.body')}</p>
          <Button kind="primary" icon={playIcon} onClick={() => send({ type: 'REOPEN' })}>
            {t('behind.resume')}
          </Button>
          <Button href="#/">{uiText('home')}</Button>
        </Dialog>
      )}
    </main>
  );
}

function Obstacle({ title, body, children }: { title: string; body: string; children: VNode }): VNode {
  return (
    <div class="setup-form">
      <div class="setup-choices" role="alert">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
      <div class="actions">{children}</div>
    </div>
  );
}
