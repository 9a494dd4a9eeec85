import type { ComponentType } from 'preact';
import type { GameCard } from '../../match/card.ts';
import { givesStars, playsDecks, teachesFacts } from '../kinds.ts';
import { Decks } from './Decks.tsx';
import { Dice } from './Dice.tsx';
import { Family } from './Family.tsx';
import { Games } from './Games.tsx';
import { History } from './History.tsx';
import { Report } from './Report.tsx';
import type { SectionProps } from './section.ts';
import { Stars } from './Stars.tsx';
import { TimesTables } from './TimesTables.tsx';

interface Tab {
  id: 'maths' | 'recall' | 'games' | 'history' | 'report';
  sections: ComponentType<SectionProps>[];
  /** The games that it is about, if not all of them. */
  games?: GameCard[];
}

/** The tabs that have something to say about these games. */
export function tabsFor(cards: GameCard[]): Tab[] {
  const tabs: Tab[] = [
    {
      id: 'maths',
      sections: [TimesTables, Dice],
      games: cards.filter((card) => card.hasDice || teachesFacts(card)),
    },
    {
      id: 'recall',
      sections: [Decks, Stars],
      games: cards.filter((card) => playsDecks(card) || givesStars(card)),
    },
    { id: 'games', sections: [Games, Family] },
    { id: 'history', sections: [History] },
    { id: 'report', sections: [Report] },
  ];
  return tabs.filter(({ games }) => !games || games.length > 0);
}
