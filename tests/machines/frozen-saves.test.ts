import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { GAMES } from '../games.ts';
import { sitDown } from './table.ts';

const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));

test.each(GAMES)('a frozen %s save of every version opens where it was left', async (game) => {
  const logic = (await import(`../../machines/${game}/logic.ts`))[`${game}Logic`];
  for (const version of range(logic.saveVersion).map((index) => index + 1)) {
    const save = frozen(`save-${game}-v${version}`);
    const { value, context } = sitDown(logic, logic.parse(save.state, save.version)).snapshot();
    const seats = logic
      .summarise(context)
      .seats.map(({ score, rolls, answers }) => ({ score, rolls: rolls.length, answers: answers.length }));
    expect({ state: value, seats }).toEqual(frozen(`save-${game}-v${version}.opens-as`));
  }
});
