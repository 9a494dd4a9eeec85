import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { and, createMachine, not, or } from 'xstate';
import { MACHINES_PAGE, machinesPage } from '../../src/build/machines-page.ts';
import { stateDiagram } from '../../src/build/state-diagram.ts';

test('the manual shows the machines as they are', async () => {
  expect(readFileSync(MACHINES_PAGE, 'utf8'), 'Run `npm run diagrams`').toBe(await machinesPage());
});

test('a diagram shows events, guards, delays, routes, nested states and endings', () => {
  const kettle = createMachine({
    initial: 'checking',
    on: { UNPLUG: '.off' },
    states: {
      checking: {
        always: [{ guard: { type: 'isAt', params: 'boil' }, target: 'off' }, { target: 'heating' }],
      },
      heating: {
        initial: 'quiet',
        states: {
          quiet: { on: { FILL: { actions: 'fill' } }, after: { 500: 'singing' } },
          singing: {
            after: { boil: { guard: and([not('isEmpty'), or(['isHot', 'isHigh'])]), target: '#off' } },
          },
        },
      },
      off: { id: 'off', type: 'final' },
    },
  });
  expect(stateDiagram(kettle).split('\n')).toEqual([
    'stateDiagram-v2',
    '  direction LR',
    '  [*] --> checking',
    '  state heating {',
    '    [*] --> heating_quiet',
    '    state "quiet" as heating_quiet',
    '    heating_quiet : FILL / fill',
    '    heating_quiet --> heating_singing : after 500 ms',
    '    state "singing" as heating_singing',
    '  }',
    '  heating_singing --> off : after boil [not isEmpty and (isHot or isHigh)]',
    '  checking --> off : (1) [isAt(boil)]',
    '  checking --> heating : (2) [else]',
    '  off --> [*]',
    '  state "in any state" as any_state',
    '  any_state --> off : UNPLUG',
  ]);
});

test('invoked work is named where it ends', () => {
  const machine = createMachine({
    initial: 'boiling',
    states: { boiling: { invoke: { src: 'boil', onDone: 'hot', onError: 'cold' } }, hot: {}, cold: {} },
  });
  expect(stateDiagram(machine)).toContain('boiling --> hot : boil is done\n  boiling --> cold : boil fails');
});

test('a guard without a name is refused', () => {
  const machine = createMachine({ initial: 'on', states: { on: { on: { TAP: { guard: () => true } } } } });
  expect(() => stateDiagram(machine)).toThrow('name it in setup()');
});
