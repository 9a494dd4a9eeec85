import { at } from '../../../machines/shared/list.ts';
import type { Mood } from '../../match/Robo.tsx';
import type { Snapshot } from './prompt.ts';

/** How a computer in this seat feels. A roll is decided before it lands, and its face gives nothing away. */
export function moodOf(snapshot: Snapshot, seat: number): Mood {
  const { ending, turn, players } = snapshot.context;
  if (snapshot.hasTag('over')) {
    if (ending?.isDraw) return 'calm';
    return ending?.winner === seat ? 'delighted' : 'dismayed';
  }
  if (turn !== seat) return at(players, seat).forfeitsInARow > 0 ? 'worried' : 'calm';
  if (snapshot.matches('forfeited')) return 'dismayed';
  return snapshot.matches('settling') ? 'delighted' : 'thinking';
}
