import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let contexts;
let page;
let stopListening;

/** Its clock follows the test's, for as long as it is running and not frozen. */
class StandIn {
  state = 'suspended';
  currentTime = 0;
  isFrozen = false;
  constructor() {
    contexts.push(this);
    setInterval(() => this.state === 'running' && !this.isFrozen && (this.currentTime += 0.02), 20);
  }
  become(state) {
    this.state = state;
    this.onstatechange?.();
  }
  resume = async () => this.become('running');
  close = async () => this.become('closed');
}

const tap = () => ['pointerup', 'click'].forEach((type) => page.dispatchEvent(new Event(type)));
const states = () => contexts.map(({ state }) => state);

beforeEach(async () => {
  vi.resetModules();
  const { wakeSoundOnInput } = await import('../../src/ui/sound.ts');
  contexts = [];
  page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', StandIn);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  stopListening = wakeSoundOnInput();
  tap();
});

afterEach(() => {
  stopListening();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([0, 5000])('a clock that froze %i ms after the last tap is replaced at the next', (healthyMs) => {
  vi.advanceTimersByTime(healthyMs);
  contexts[0].isFrozen = true;
  vi.advanceTimersByTime(600);
  tap();
  expect(states()).toEqual(['closed', 'running']);
});

test('a healthy context is kept, however near or far apart the taps', () => {
  for (const gap of [0, 2, 5, 19, 250, 301, 60_000, 1]) {
    vi.advanceTimersByTime(gap);
    tap();
  }
  expect(states()).toEqual(['running']);
});

test.each([
  ['a tap', tap],
  ['the browser', () => contexts[0].become('running')],
])('a context just resumed by %s is kept while its clock gets going', (_, resume) => {
  contexts[0].become('suspended');
  vi.advanceTimersByTime(10_190);
  contexts[0].isFrozen = true;
  resume();
  vi.advanceTimersByTime(250);
  tap();
  expect(states()).toEqual(['running']);
});
