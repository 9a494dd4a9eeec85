import { describe, expect, test } from 'vitest';
import { toDirectedGraph } from 'xstate/graph';
import { chooser, sitDown } from './table.ts';

const MOST_STEPS = 20_000;
const MASHES = 400;

/**
 * What the runner relies on, checked for any game.
 *
 * - `matches`: `{ options, seats }` pairs that between them reach every state.
 * - `move(snapshot, below)`: a person's next event when the machine waits for one; it must lead to an end.
 * - `mash(snapshot, below)`: any event at all, legal or not.
 * - `invariant(context, snapshot)`: assertions that hold after every event.
 */
export function describeContract(logic, { matches, move, mash, invariant, seeds = 6 }) {
  const cases = matches.flatMap((match, index) =>
    Array.from({ length: seeds }, (_, round) => ({ ...match, seed: index * 1000 + round })),
  );
  const begin = ({ options, seats, seed }) => logic.begin(options, seats, seed, seed % seats.length);
  const throughJson = (state) => logic.parse(JSON.parse(JSON.stringify(state)), logic.saveVersion);

  function playOut(table, below, afterChange = (same) => same) {
    for (let step = 0; step < MOST_STEPS; step++) {
      const before = table.snapshot();
      if (before.status === 'done') return before.context;
      if (!table.wait()) table.send(move(before, below));
      const after = table.snapshot();
      invariant(after.context, after);
      if (after.context !== before.context) table = afterChange(table);
    }
    throw new Error(`No ending after ${MOST_STEPS} steps, in ${JSON.stringify(table.snapshot().value)}`);
  }

  function mashThenFinish(match, visited) {
    const below = chooser(match.seed);
    const table = sitDown(logic, begin(match), visited);
    for (let step = 0; step < MASHES && table.snapshot().status !== 'done'; step++) {
      const roll = below(4);
      if (roll > 1) table.send(mash(table.snapshot(), below));
      else if (!table.wait() && roll === 1) table.send(move(table.snapshot(), below));
      const snapshot = table.snapshot();
      invariant(snapshot.context, snapshot);
      expect(throughJson(snapshot.context)).toEqual(snapshot.context);
    }
    return playOut(table, below);
  }

  describe(`${logic.id} keeps the runner's contract`, () => {
    test('a match restarted from JSON after every step ends the same', () => {
      for (const match of cases) {
        const straight = playOut(sitDown(logic, begin(match)), chooser(match.seed));
        const restarted = playOut(sitDown(logic, begin(match)), chooser(match.seed), (table) =>
          sitDown(logic, throughJson(table.snapshot().context)),
        );
        expect(restarted, `seed ${match.seed}`).toEqual(straight);
      }
    });

    test('a match is abandoned until it is decided, and a finished one stays finished', () => {
      for (const match of cases) {
        const early = logic.summarise(begin(match));
        expect(early.ending).toBe('abandoned');
        expect(early.seats.map((seat) => seat.outcome)).toEqual(match.seats.map(() => 'abandoned'));

        const finished = playOut(sitDown(logic, begin(match)), chooser(match.seed));
        const summary = logic.summarise(finished);
        expect(summary.ending).not.toBe('abandoned');
        expect(summary.seats.map((seat) => seat.outcome)).not.toContain('abandoned');

        const reopened = sitDown(logic, throughJson(finished));
        expect(reopened.snapshot().status).toBe('done');
        expect(logic.summarise(reopened.snapshot().context)).toEqual(summary);
      }
    });

    test('a match takes CONCLUDE just when it is decided, and ends as its summary said', () => {
      const conclude = { type: 'CONCLUDE' };
      for (const match of cases) {
        playOut(sitDown(logic, begin(match)), chooser(match.seed), (table) => {
          const snapshot = table.snapshot();
          if (snapshot.status === 'done') return table;
          const summary = logic.summarise(snapshot.context);
          expect(snapshot.can(conclude), `seed ${match.seed}`).toBe(summary.ending !== 'abandoned');
          if (!snapshot.can(conclude)) return table;

          table.send(conclude);
          // A kept ending is shown from its state, with no waiting.
          for (const ended of [table, sitDown(logic, throughJson(table.snapshot().context))]) {
            expect(ended.snapshot().status).toBe('done');
            expect(logic.summarise(ended.snapshot().context)).toEqual(summary);
          }
          return table;
        });
      }
    });

    test('random events keep the invariants, enter every state and leave the match finishable', () => {
      const visited = new Set([logic.machine.states.resuming.id]);
      for (const match of cases) mashThenFinish(match, visited);
      const states = flatten(toDirectedGraph(logic.machine)).map((node) => node.id);
      expect(states.filter((id) => !visited.has(id))).toEqual([]);
    });

    test('every state is reachable, and can reach an ending', () => {
      const nodes = flatten(toDirectedGraph(logic.machine));
      expect(logic.machine.config.initial).toBe('resuming');
      expect([...reachableFrom(logic.machine.root, nodes)].map((node) => node.id).sort()).toEqual(
        nodes.map((node) => node.id).sort(),
      );
      for (const { stateNode } of nodes) {
        const endings = [...reachableFrom(stateNode, nodes)].filter((node) => node.type === 'final');
        expect(endings.length, stateNode.id).toBeGreaterThan(0);
      }
    });

    test('`resuming` is entered only at the start', () => {
      const transitions = flatten(toDirectedGraph(logic.machine)).flatMap(({ stateNode }) => [
        ...(stateNode.always ?? []),
        ...[...stateNode.transitions.values()].flat(),
      ]);
      const returns = transitions.filter(({ target }) => target?.includes(logic.machine.states.resuming));
      expect(returns.map(({ source }) => source.id)).toEqual([]);
    });

    test('a damaged or unknown save is refused', () => {
      const state = begin(cases[0]);
      for (const raw of [null, 'text', [], {}, { ...state, seats: [] }]) {
        expect(() => logic.parse(raw, logic.saveVersion)).toThrow();
      }
      for (const key of Object.keys(state)) {
        expect(() => logic.parse({ ...state, [key]: [[{ no: 'such' }]] }, logic.saveVersion), key).toThrow();
      }
      expect(() => logic.parse(state, logic.saveVersion + 1)).toThrow();
    });
  });
}

const flatten = (graph) => [graph, ...graph.children.flatMap(flatten)];

/** Follows a state's own transitions, its ancestors', and its initial child. */
function reachableFrom(start, nodes) {
  const seen = new Set([start]);
  for (const state of seen) {
    state.initial?.target.forEach((child) => seen.add(child));
    for (let owner = state; owner; owner = owner.parent) {
      nodes.find((node) => node.stateNode === owner).edges.forEach((edge) => seen.add(edge.target));
      owner.always?.forEach((transition) => transition.target?.forEach((target) => seen.add(target)));
    }
  }
  return seen;
}
