import { duels, PAIRINGS } from '../machines/array-duels.ts';
import { meanSoloScore } from '../machines/array-solo.ts';

const GAMES = 2000;
const DUELS = 3000;

function benchDuels() {
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  const table = { 'the lower score wins': {} };
  for (const [rules, mostSquares] of [
    ['Classic', false],
    ['Most squares', true],
  ]) {
    const shares = PAIRINGS.map((levels) => duels(levels, DUELS, { mostSquares }));
    table['the lower score wins'][rules] = percent(shares[0].lowerScoreWon);
    PAIRINGS.forEach((levels, index) => {
      const row = levels.map((level) => level[0].toUpperCase() + level.slice(1)).join(' beats ');
      table[row] = { ...table[row], [rules]: percent(shares[index].won) };
    });
  }
  console.log(`Array Game, ${DUELS} seeded games each on 10×10 with no clock. The two take turns to start.`);
  console.log('A draw counts as a game, and as no win. The first row is of Hard against Easy.');
  console.table(table);
}

export function benchBots() {
  const table = {};
  for (const level of ['easy', 'medium', 'hard']) {
    const { mean, slowestMs } = meanSoloScore(level, GAMES);
    table[level] = {
      'mean score': Number(mean.toFixed(2)),
      'slowest move (ms)': Number(slowestMs.toFixed(1)),
      'slowest on 14×14 (ms)': Number(meanSoloScore(level, GAMES / 10, 14).slowestMs.toFixed(1)),
    };
  }
  console.log(`Array Game bots, solo on 10×10 with no clock, over ${GAMES} seeded games`);
  console.table(table);
  benchDuels();
}
