import { expect, test } from 'vitest';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { CannotStart } from '../../src/match/game.ts';
import { matchMachine } from '../../src/match/match-machine.ts';

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The machine over stand-in matches, which log what is done to them. A plan resolves to its match's name. */
async function open(found) {
  const log = [];
  const machine = matchMachine.provide({
    actors: {
      openGame: fromPromise(async ({ input }) => input.chosen ?? found),
      deal: fromPromise(async ({ input }) => ({ save: await input.plan() })),
      run: fromCallback(({ input: { ready }, sendBack }) => {
        const note = (what) => () => log.push(`${what} ${ready.save}`);
        note('run')();
        sendBack({
          type: 'RUNNING',
          match: {
            id: ready.save,
            isDecided: () => ready.save === 'decided',
            conclude: note('conclude'),
            abandon: note('abandon'),
            replace: note('replace'),
          },
        });
        return note('leave');
      }),
    },
  });
  const actor = createActor(machine, { input: {} }).start();
  await settled();
  const send = async (event) => {
    actor.send(event);
    await settled();
  };
  return {
    actor,
    log,
    send,
    start: (plan) => send({ type: 'START', plan, seats: [] }),
    now: () => actor.getSnapshot(),
  };
}

function slowPlan(name) {
  let finish;
  const ready = new Promise((resolve) => (finish = () => resolve(name)));
  return [() => ready, () => (finish(), settled())];
}

test.each([
  ['none', { setup: 'choosing' }],
  ['newer', 'newer'],
  ['unreadable', 'unreadable'],
  [{ save: 'saved' }, { running: 'playing' }],
])('finding %j leads to %j', async (found, state) => {
  expect((await open(found)).now().value).toEqual(state);
});

test('of two starts only the later deals a match, and a screen that is left deals none', async () => {
  const { actor, start, log } = await open('none');
  const [[first, finishFirst], [third, finishThird]] = [slowPlan('first'), slowPlan('third')];
  await start(first);
  await start(async () => 'second');
  await finishFirst();
  await start(third);
  actor.stop();
  await finishThird();
  expect(log).toEqual(['run second', 'replace second', 'leave second']);
});

test('a match stays on screen until the next is running', async () => {
  const { start, now, log } = await open({ save: 'old' });
  const [plan, finish] = slowPlan('new');
  await start(plan);
  expect(now().context.match.id).toBe('old');
  await finish();
  expect([now().value, now().context.match.id]).toEqual([{ running: 'playing' }, 'new']);
  expect(log).toEqual(['run old', 'replace old', 'leave old', 'run new']);
});

test('a plan that cannot be loaded says why, until the next start', async () => {
  const { start, now } = await open('none');
  await start(() => Promise.reject(new CannotStart('No deck.')));
  expect([now().value, now().context.problem]).toEqual([{ setup: 'choosing' }, 'No deck.']);
  await start(async () => 'dealt');
  expect(now().context.problem).toBeUndefined();
});

test('any other failure is thrown to the view', async () => {
  const { actor, start, now } = await open('none');
  actor.subscribe({ error: () => {} });
  await start(() => Promise.reject(new TypeError('A bug')));
  expect(now()).toMatchObject({ status: 'error', error: { message: 'A bug' } });
});

test('New game abandons the match, and a match that has fallen behind is opened again', async () => {
  const { send, now, log } = await open({ save: 'saved' });
  for (const type of ['OVER', 'BEHIND', 'REOPEN', 'NEW_GAME']) await send({ type });
  expect(log).toEqual(['run saved', 'leave saved', 'run saved', 'abandon saved', 'leave saved']);
  expect([now().value, now().context.match]).toEqual([{ setup: 'choosing' }, undefined]);
});

test('a start shows the ending of a decided match, and only the next one deals', async () => {
  const { start, send, log } = await open({ save: 'decided' });
  await start(async () => 'too soon');
  expect(log).toEqual(['run decided', 'conclude decided']);
  await send({ type: 'OVER' });
  await start(async () => 'next');
  expect(log.at(-1)).toBe('run next');
});

test('going to another saved match, or leaving this one for later, abandons nothing', async () => {
  const { send, now, log } = await open({ save: 'first' });
  await send({ type: 'SWITCH', chosen: { save: 'second' } });
  await send({ type: 'LEAVE' });
  expect(now().value).toEqual({ setup: 'choosing' });
  await send({ type: 'SWITCH', chosen: { save: 'third' } });
  expect(log).toEqual(['run first', 'leave first', 'run second', 'leave second', 'run third']);
});
