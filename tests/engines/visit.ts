import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import type { Engine } from './engine.ts';

const PAGE_SCRIPTS = ['player.js', 'layout.js']
  .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
  .join('');
const OFTEN = { intervals: [50, 100] };

/** What a person does with the app, in any engine. */
export function visit(engine: Engine) {
  let shots = 0;
  const ask = (question, ...details) => engine.evaluate(`player.${question}(...${JSON.stringify(details)})`);

  /** Asks until there is an answer. */
  async function waitFor(question, ...details) {
    let answer;
    const message = `${question}(${details})`;
    await expect
      .poll(async () => (answer = await ask(question, ...details)), { ...OFTEN, message })
      .toBeTruthy();
    return answer;
  }

  const perform = ({ press, type }) => (press ? engine.press(press) : engine.type(type));
  const addPlayer = () => engine.evaluate(`void function () { ${PAGE_SCRIPTS} }()`);

  async function screenshot(name) {
    const file = `${String(++shots).padStart(2, '0')}-${name}.png`;
    writeFileSync(test.info().outputPath(file), await engine.screenshot());
  }

  return {
    ask,
    waitFor,
    perform,
    screenshot,
    open: (url) => engine.open(url).then(addPlayer),
    reload: () => engine.reload().then(addPlayer),
    go: (route) => engine.evaluate(`location.hash = '#/${route}'`),

    async resize(size) {
      await engine.resize(size);
      await expect.poll(() => engine.evaluate('({ width: innerWidth, height: innerHeight })')).toEqual(size);
    },

    async press(name) {
      await waitFor('press', name);
      await waitFor('isStill');
      await perform(await waitFor('press', name));
    },

    /** Checks the screen as it is drawn, and keeps a picture of it. */
    async look(name) {
      await waitFor('isStill');
      await expect.soft
        .poll(() => engine.evaluate('layoutFlaws()'), { message: name, timeout: 10_000 })
        .toEqual([]);
      expect.soft(await ask('faults'), name).toEqual([]);
      await screenshot(name);
    },
  };
}
