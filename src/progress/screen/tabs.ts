import type { ComponentType } from 'preact';
import type { GameId } from '../../../machines/shared/game.ts';
import type { GameCard } from '../../match/card.ts';
import { Decks } from './Decks.tsx';
import { Dice } from './Dice.tsx';
import { Family } from './Family.tsx';
import { Games } from './Games.tsx';
import { History } from './History.tsx';
import { MemoryStars } from './MemoryStars.tsx';
import { Report } from './Report.tsx';
import type { SectionProps } from './section.ts';
import type { text } from './text.ts';
import { TimesTables } from './TimesTables.tsx';

export type TabId = keyof typeof text.tabs;

interface Tab {
  id: TabId;
  sections: ComponentType<SectionProps>[];
  /** The games that it is about, if not all of them. */
  games?: GameId[];
}

export function tabsFor(cards: GameCard[]): Tab[] {
  const diceGames = cards.filter(({ hasDice }) => hasDice).map(({ id }) => id);
  const tabs: Tab[] = [
    { id: 'maths', sections: [TimesTables, Dice], games: [...diceGames, 'practice'] },
    { id: 'recall', sections: [Decks, MemoryStars], games: ['trivia', 'memory'] },
    { id: 'games', sections: [Games, Family] },
    { id: 'history', sections: [History] },
    { id: 'report', sections: [Report] },
  ];
  return tabs.filter(({ games }) => !games || cards.some(({ id }) => games.includes(id)));
}
