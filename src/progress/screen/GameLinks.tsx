import type { VNode } from 'preact';
import type { GameCard } from '../../match/card.ts';
import { Button } from '../../ui/Button.tsx';
import { Picture } from '../../ui/Picture.tsx';

export function GameLinks({ cards }: { cards: GameCard[] }): VNode {
  return (
    <>
      {cards.map(({ id, title, picture }) => (
        <Button class="progress-link" href={`#/${id}`}>
          <Picture src={picture} />
          {title()}
        </Button>
      ))}
    </>
  );
}
