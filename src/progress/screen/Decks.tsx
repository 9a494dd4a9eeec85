import type { VNode } from 'preact';
import { formatPercent } from '../../i18n/format.ts';
import { Card } from '../../ui/Page.tsx';
import { decksIn } from '../overview.ts';
import { text as recordText } from '../text.ts';
import { Invitation } from './Invitation.tsx';
import type { SectionProps } from './section.ts';
import { text } from './text.ts';

const words = text.decks;

export function Decks({ cards, overview }: SectionProps): VNode | null {
  const card = cards.find(({ id }) => id === 'trivia');
  const decks = decksIn(overview);
  if (!card) return null;
  return (
    <Card title={words.title}>
      {decks.length > 0 ? <DeckTable decks={decks} /> : <Invitation cards={[card]}>{words.empty}</Invitation>}
    </Card>
  );
}

/** The bars are in the table itself: a chart's axis has no room for a deck's name. */
export function DeckTable({ decks }: { decks: ReturnType<typeof decksIn> }): VNode {
  return (
    <table class="figures progress-decks" data-accent="sky">
      <caption class="unseen">{words.caption}</caption>
      <thead>
        <tr>
          <th scope="col">{words.deck}</th>
          <th scope="col">{words.right}</th>
          <th scope="col">{words.share}</th>
        </tr>
      </thead>
      <tbody>
        {decks.map(({ id, title, asked, right }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{title || id}</bdi>
              <span class="progress-bar" style={{ '--share': right / asked }} />
            </th>
            <td>{recordText.outOf(right, asked)}</td>
            <td>{formatPercent(right / asked)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
