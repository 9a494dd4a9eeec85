// All that only Beat the clock needs. It is one download, so the board is at hand once a round is planned.

export { ClockBoard } from './ClockBoard.tsx';
export { planClock } from './plan-clock.ts';
