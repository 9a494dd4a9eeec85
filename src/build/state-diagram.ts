import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** Stands for the machine itself, whose transitions apply in every state. */
const ANY_STATE = 'any_state';

/** A guard or an action as a machine holds it: a name, a name with parameters, or a function. */
type Named = string | { type: string; params?: unknown } | { name: string; guards?: Named[] };

function nameOf(part: Named): string {
  if (typeof part === 'string') return part;
  if (!('type' in part)) {
    // XState's `and`, `or` and `not` are functions of those names that keep their operands.
    if (!part.guards) throw new Error('A diagram cannot show an inline guard or action: name it in setup().');
    const operands = part.guards.map((operand) =>
      typeof operand !== 'string' && 'name' in operand && operand.name !== 'not'
        ? `(${nameOf(operand)})`
        : nameOf(operand),
    );
    return part.name === 'not' ? `not ${operands.join('')}` : operands.join(` ${part.name} `);
  }
  return typeof part.params === 'string' ? `${part.type}(${part.params})` : part.type;
}

const idOf = (node: AnyStateNode): string => node.path.join('_') || ANY_STATE;

function triggerOf({ source, eventType }: AnyTransitionDefinition): string {
  const delay = source.after.find((delayed) => delayed.eventType === eventType)?.delay;
  const [, outcome, id] = /^xstate\.(done|error)\.actor\.(.*)/.exec(eventType) ?? [];
  const work = source.invoke.find((invoked) => invoked.id === id)?.src;
  if (work) return `${String(work)} ${outcome === 'done' ? 'is done' : 'fails'}`;
  if (delay === undefined) return eventType;
  return typeof delay === 'number' ? `after ${delay} ms` : `after ${String(delay)}`;
}

/** `choices` share a trigger, and the first whose guard holds is taken. */
function labelOf(transition: AnyTransitionDefinition, choices: AnyTransitionDefinition[]): string {
  const { guard, actions } = transition;
  const isOneOfMany = choices.length > 1;
  const condition = guard ? nameOf(guard as Named) : isOneOfMany && 'else';
  const parts = [
    triggerOf(transition),
    isOneOfMany && `(${choices.indexOf(transition) + 1})`,
    condition && `[${condition}]`,
    actions.length > 0 && `/ ${actions.map((action) => nameOf(action as Named)).join(', ')}`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Mermaid draws only one loop on a state, so whatever stays in a state is listed inside its box. */
function linesFrom(node: AnyStateNode): string[] {
  const id = idOf(node);
  const arrows: string[] = [];
  const inside: string[] = [];
  for (const choices of [node.always ?? [], ...node.transitions.values()]) {
    for (const transition of choices) {
      const label = labelOf(transition, choices);
      const targets = transition.target?.filter((target) => target !== node) ?? [];
      if (targets.length === 0) inside.push(`${id} : ${label}`);
      for (const target of targets) arrows.push(`${id} --> ${idOf(target)}${label && ` : ${label}`}`);
    }
  }
  if (arrows.length + inside.length === 0 && !node.parent) return [];
  const title = node.parent ? node.key : 'in any state';
  const needsTitle = title !== id || inside.length > 0;
  return [...(needsTitle ? [`state "${title}" as ${id}`] : []), ...inside, ...arrows];
}

const indent = (line: string): string => `  ${line}`;

function linesWithin(parent: AnyStateNode): string[] {
  // Every part of a parallel state is entered at once.
  const entered = parent.type === 'parallel' ? Object.values(parent.states) : parent.initial.target;
  const lines = entered.map((first) => `[*] --> ${idOf(first)}`);
  const leaving: string[] = [];
  for (const node of Object.values(parent.states)) {
    if (Object.keys(node.states).length > 0) lines.push(...boxAround(node));
    leaving.push(...linesFrom(node));
    if (node.type === 'final') leaving.push(`${idOf(node)} --> [*]`);
  }
  return [...lines, ...leaving];
}

/** Mermaid puts a state in whichever box names it, so arrows that leave a box are written after it. */
function boxAround(node: AnyStateNode): string[] {
  const lines = linesWithin(node);
  const leaves = (line: string): boolean => new RegExp(`--> (?!\\[|${idOf(node)}_)`).test(line);
  const within = lines.filter((line) => !leaves(line));
  return [`state ${idOf(node)} {`, ...within.map(indent), '}', ...lines.filter(leaves)];
}

/** A machine as Mermaid source. */
export function stateDiagram({ root }: AnyStateMachine): string {
  return ['stateDiagram-v2', ...['direction LR', ...linesWithin(root), ...linesFrom(root)].map(indent)].join(
    '\n',
  );
}
