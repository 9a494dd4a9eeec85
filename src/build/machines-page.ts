import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { StateMachine, type AnyStateMachine } from 'xstate';
import { stateDiagram } from './state-diagram.ts';

export const MACHINES_PAGE = 'docs/machines.md';

const OPENING = `# State diagrams

\`npm run diagrams\` draws this page from the machines in \`machines/*/machine.ts\` and \`src/*/*-machine.ts\`, and a test
fails when it is out of date. [Architecture](architecture.md#machines) explains why every game starts in \`resuming\`.

| Label | Means |
| --- | --- |
| \`ROLL\` | an event, sent by a view; the runner's clock sends \`TICK\` |
| \`after think\` | a delay, in playing time |
| \`deal is done\`, \`deal fails\` | the end of work that the state invoked |
| none of those | an \`always\` route, taken at once |
| \`[isWon]\` | a guard that must hold |
| \`(1)\`, \`(2)\` | the order in which guards are tried; the first that holds wins |
| \`/ roll\` | an action |
| a line inside a box | a transition that stays in that state |
`;

const isMachine = (value: unknown): value is AnyStateMachine => value instanceof StateMachine;

async function sectionsFor(file: string): Promise<string> {
  const exports: Record<string, unknown> = await import(pathToFileURL(resolve(file)).href);
  const machines = Object.values(exports).filter(isMachine);
  if (machines.length === 0) throw new Error(`${file} exports no machine.`);
  return machines
    .map((machine) =>
      [
        `## ${machine.id.replace(/^./, (first) => first.toUpperCase())}`,
        `From [\`${file}\`](../${file}).`,
        `\`\`\`mermaid\n${stateDiagram(machine)}\n\`\`\``,
      ].join('\n\n'),
    )
    .join('\n\n');
}

/** The page of diagrams, as Prettier would leave it. */
export async function machinesPage(): Promise<string> {
  const games = readdirSync('machines')
    .sort()
    .map((folder) => `machines/${folder}/machine.ts`)
    .filter(existsSync);
  const flows = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('-machine.ts'))
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .sort();
  const page = [OPENING, ...(await Promise.all([...games, ...flows].map(sectionsFor)))].join('\n\n');
  return format(page, { ...(await resolveConfig(MACHINES_PAGE)), filepath: MACHINES_PAGE });
}
