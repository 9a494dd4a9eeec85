import type { VNode } from 'preact';
import { sum } from '../../../machines/shared/list.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { formatNumber } from '../../i18n/format.ts';
import { verdictOn } from '../dice.ts';
import { countGames, decksIn, facesIn, showsFacts } from '../overview.ts';
import { text as recordText } from '../text.ts';
import { Bests } from './Bests.tsx';
import { DeckTable } from './Decks.tsx';
import { FactMap } from './FactMap.tsx';
import type { SectionProps } from './section.ts';
import { text } from './text.ts';
import { trickyLine } from './TimesTables.tsx';

const words = text.report;

// Every list on the sheet has a limit, so that it always fits one page.
const MOST_DECKS = 8;
const MOST_LEVELS = 4;

/** The one page that is printed. */
export function Sheet({ player, cards, overview }: SectionProps): VNode {
  const decks = decksIn(overview);
  const faces = facesIn(Object.values(overview.games));
  return (
    <article class="card report">
      <header>
        <Avatar avatar={player.avatar} />
        <div>
          <h2>{words.title(player.name)}</h2>
          <small>{words.dated(Date.now())}</small>
        </div>
      </header>
      <div class="stack">
        {showsFacts(overview) && (
          <>
            <h3>{text.facts.title}</h3>
            <FactMap attempts={overview.attempts} />
            <p>{trickyLine(overview.attempts)}</p>
            <small>{words.rule}</small>
          </>
        )}
        {sum(faces) > 0 && (
          <>
            <h3>{text.dice.title}</h3>
            <FaceTable faces={faces} />
            <p>{text.dice.verdict(verdictOn(faces), sum(faces))}</p>
          </>
        )}
      </div>
      <div class="stack">
        <h3>{words.games}</h3>
        <GameTable cards={cards} overview={overview} />
        {decks.length > 0 && (
          <>
            <h3>{text.decks.title}</h3>
            <DeckTable decks={decks.slice(0, MOST_DECKS)} />
            {decks.length > MOST_DECKS && <small>{words.moreDecks(decks.length - MOST_DECKS)}</small>}
          </>
        )}
        <Bests game="memory" totals={overview.games.memory} title={words.memory} limit={MOST_LEVELS} />
      </div>
    </article>
  );
}

function GameTable({ cards, overview }: Omit<SectionProps, 'player'>): VNode {
  return (
    <table class="figures">
      <thead>
        <tr>
          {[words.game, words.played, recordText.outcomes.win].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cards.map(({ id, title }) => {
          const totals = [overview.games[id] ?? []].flat();
          const hasContested = countGames(totals, ['win', 'loss', 'draw']) > 0;
          return (
            <tr>
              <th scope="row">{title()}</th>
              <td>{formatNumber(countGames(totals))}</td>
              <td>{hasContested && formatNumber(countGames(totals, ['win']))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function FaceTable({ faces }: { faces: number[] }): VNode {
  return (
    <table class="figures report-faces">
      <thead>
        <tr>
          <th scope="row">{recordText.face}</th>
          {faces.map((_, index) => (
            <th scope="col">{index + 1}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{recordText.rolled}</th>
          {faces.map((count) => (
            <td>{formatNumber(count)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
