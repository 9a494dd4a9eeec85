import type { VNode } from 'preact';
import { Button } from '../../ui/Button.tsx';
import type { GameCard } from '../../match/card.ts';
import { Picture } from '../../ui/Picture.tsx';

/** A line of words, and the way to the games that it is about. */
export function Invitation({ cards, children }: { cards: GameCard[]; children: string }): VNode {
  return (
    <>
      {children && <p>{children}</p>}
      <div class="progress-invitation">
        {cards.map(({ id, title, picture }) => (
          <Button href={`#/${id}`}>
            <Picture src={picture} />
            {title()}
          </Button>
        ))}
      </div>
    </>
  );
}
