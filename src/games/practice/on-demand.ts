// All that an ordinary round of times tables can do without. It is one download, so a board is at hand once its
// round is planned.

export { QuestionCard } from '../../match/QuestionCard.tsx';
export { ClockBoard } from './ClockBoard.tsx';
export { Help } from './Help.tsx';
export { planClock } from './plan-clock.ts';
export { planQuiz } from './plan-quiz.ts';
