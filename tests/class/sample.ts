import { factItem, questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { profile, realisticResults, START } from '../backup/samples.ts';
import { builtInDeck } from '../decks/built-in.ts';
import { chooser } from '../machines/table.ts';

const NAMES =
  `Zara Ben Émile Ada Chidi Dara Farah Gus Hana Idris Jun Kofi Lena Maximilian Noor Olu Priya Quinn Rosa Sam
  Tariq Uma Vik Wren Ximena Yusuf Alexandra Bo Cleo Dev Esme Finn Gita Hugo Ines Jade Kai Luca Mei Nia`.split(
    /\s+/,
  );
const AVATARS = ['fox', 'cat', 'frog', 'panda'];
const DECKS = ['animals', 'body', 'science', 'space', 'words', 'world'];

export const classOf = (count) =>
  NAMES.slice(0, count).map((name, place) =>
    profile(`child-${place}`, name, { avatar: AVATARS[place % AVATARS.length], createdAt: START + place }),
  );

/**
 * Results of every game, shared out among a class. Two in five go to fill totals as school work does: a round of
 * Practice on any table, or ten questions from any of six built-in decks. Larger facts are missed more.
 */
export function classResults(count, children) {
  const below = chooser(count);
  const decks = DECKS.map((id) => {
    const { category, questions } = builtInDeck(id);
    return { id, category, questions: identified(questions) };
  });
  const scored = ([seat], answers) => [
    { ...seat, outcome: 'completed', rolls: [], answers, score: answers.filter(({ right }) => right).length },
  ];
  return realisticResults(count, children).map((result) => {
    if (result.game === 'stake') {
      const table = TIMES_TABLES[below(TIMES_TABLES.length)];
      const answers = range(12).map((index) => ({
        item: factItem(table, index + 1),
        right: below(100) > (table % 5 && table > 5 && index % 5 !== 4 && index > 4 ? 35 : 4),
        ms: 1500 + below(4000),
      }));
      return {
        ...result,
        game: 'practice',
        ending: 'practised',
        variant: 'facts',
        seats: scored(result.seats, answers),
      };
    }
    if (result.game !== 'trivia') return result;
    const { id, category, questions } = decks[below(decks.length)];
    const first = below(questions.length);
    const answers = range(10).map((index) => ({
      item: questionItem(id, questions[(first + index) % questions.length]),
      right: below(5) > 0,
    }));
    return { ...result, variant: id, title: category, seats: scored(result.seats, answers) };
  });
}
