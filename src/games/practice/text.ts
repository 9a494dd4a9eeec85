import type { FactCard } from '../../../machines/practice/state.ts';
import { counted, isolatedWhole } from '../../i18n/format.ts';

const times = ({ factors: [a, b] }: FactCard): string => `${a} × ${b}`;
const sum = (card: FactCard): string => `${times(card)} = ${card.factors[0] * card.factors[1]}`;

export const text = {
  setup: {
    lead: 'Two quiet minutes on what you are most likely to forget. There is no hurry.',
    subject: 'What shall we practise?',
    subjects: { facts: 'Times tables', quiz: 'Trivia' },
    noQuestions: 'There are no decks to practise from. Add one in Trivia first.',
    notLoaded: 'The questions could not be fetched. Go online, reload, and try again.',
  },
  times,
  sum,
  product: 'Product',
  check: 'Check',
  next: 'Next',
  finish: 'Finish',
  grown: (count: number): string => `${counted(count, 'flower')} grown`,
  prompt: {
    ask: (card: FactCard): string => `What is ${times(card)}?`,
    rightFact: (card: FactCard): string => `Yes, ${sum(card)}.`,
    missedFact: (card: FactCard, given: number): string => `Not ${given}. Count the rows: ${sum(card)}.`,
    choose: 'Choose an answer.',
    right: 'That’s right!',
    missed: (answer: string): string => `The answer is “${isolatedWhole(answer)}”.`,
    notQuite: 'Not quite.',
    comesBack: 'It will come back soon.',
  },
  end: {
    title: 'Well practised!',
    firstTries: (right: number, asked: number): string =>
      right > 0
        ? `You got ${right} of ${asked} right first time.`
        : `You tried ${counted(asked, 'question')}.`,
    mended: (count: number): string => `You put ${counted(count, 'tricky one')} right.`,
    progress: 'See your progress',
  },
  help: [
    'Practice asks what you are most likely to have forgotten, and a few new things.',
    'Miss one, and you will see how it works. It comes back a little later.',
    'Each one you get right grows a flower, however many tries it takes.',
    'A round lasts about two minutes, and always lets you finish your question.',
  ],
};
