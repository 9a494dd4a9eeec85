import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { isHiddenFor } from '../match/hidden-games.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import { play, wakeSoundOnInput } from '../ui/sound.ts';
import { tapSound } from '../ui/sounds.ts';
import { useSpoken } from '../ui/voice/script.ts';
import { isOnShow, useStandings, type Standing } from './collection.ts';
import { MovingToy } from './MovingToy.tsx';
import { t as roomText } from './text.ts';
import './toy-box.css';
import { MOVE_SOUNDS } from './toy-sounds.ts';
import { t } from './toy-text.ts';
import type { GameToy } from './toy.ts';

/** Every toy that this child has, to put on show or away, and every one that they can still earn. */
export function ToyBox({ player, toys }: { player: Profile; toys: GameToy[] }): VNode {
  const standings = useStandings(player.id, toys)?.filter(
    ({ toy, isEarned }) => isEarned || !isHiddenFor(player, toy.game),
  );
  const count = standings?.filter(({ isEarned }) => isEarned).length ?? 0;
  const games = [...new Set(standings?.map(({ toy }) => toy.game))];
  const lead = t(count > 0 ? 'box.lead' : 'box.leadEmpty');
  useLayoutEffect(wakeSoundOnInput, []);
  useSpoken(() => (standings ? [lead] : []));

  return (
    <Page title={roomText('toyBox')} class="toy-box" wide>
      {standings && (
        <div class="toy-box-top">
          <span class="picture toy-box-picture" />
          <p>
            <b>{t('box.count', { count, all: standings.length })}</b>
            {lead}
          </p>
        </div>
      )}
      {games.map((game) => (
        <section key={game.id} class="toy-tray" data-accent={game.accent}>
          <h2>
            <Picture src={game.picture} />
            {game.title()}
          </h2>
          <ul>
            {standings
              ?.filter(({ toy }) => toy.game === game)
              .map((standing) => (
                <li key={standing.toy.id}>
                  {standing.isEarned ? (
                    <Earned toy={standing.toy} player={player} />
                  ) : (
                    <ToCome {...standing} />
                  )}
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}

function Earned({ toy, player }: { toy: GameToy; player: Profile }): VNode {
  const stored = isOnShow(player, toy);
  // A tick does not wait for the disk.
  const [isShown, setShown] = useState(stored);
  useLayoutEffect(() => setShown(stored), [stored]);
  const [taps, setTaps] = useState(0);
  const reasonId = useId();

  function choose(show: boolean): void {
    play(show ? MOVE_SOUNDS[toy.move] : tapSound);
    setShown(show);
    setTaps(show ? taps + 1 : 0);
    void changeProfile(player.id, ({ toysOnShow }) => ({ toysOnShow: { ...toysOnShow, [toy.id]: show } }));
  }

  return (
    <label class="toy-card chip covered">
      <input
        type="checkbox"
        checked={isShown}
        aria-label={toy.name()}
        aria-describedby={reasonId}
        onChange={({ currentTarget }) => choose(currentTarget.checked)}
      />
      <span class="chip-chosen" />
      <MovingToy toy={toy} taps={taps} />
      <span class="toy-place" aria-hidden="true">
        {t(isShown ? 'box.onShow' : 'box.away')}
      </span>
      <b aria-hidden="true">{toy.name()}</b>
      <span id={reasonId}>{toy.goal.words('why')}</span>
      {toy.avatar && <small>{t('box.avatar')}</small>}
    </label>
  );
}

/** It leads to the game in which it can be earned. */
function ToCome({ toy, reached }: Standing): VNode {
  const { goal, game } = toy;
  const { needed } = goal;
  return (
    <a class="toy-card to-come" href={`#/${game.id}`}>
      <span class="toy-outline">
        <Picture src={toy.picture} />
      </span>
      <span class="toy-goal" aria-hidden="true">
        <Picture src={goal.picture ?? game.picture} />
        {goal.mark?.()}
      </span>
      <span class="unseen">{t('box.toCome', { toy: toy.name() })}</span>
      <span>{goal.words('how')}</span>
      {toy.avatar && <small>{t('box.avatar')}</small>}
      {reached > 0 && (
        <span class="toy-progress" style={{ '--share': reached / needed }}>
          {t('box.progress', { reached, needed })}
        </span>
      )}
    </a>
  );
}
