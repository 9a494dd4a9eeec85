import type { Plugin, Rolldown } from 'vite';
import { chunksOf, importsOf } from './bundle.ts';

// Few files compress better than many, and each costs a request and a line in the service worker.

type Group = Rolldown.CodeSplittingGroup;

/** What home and the games load at once. Each takes whatever it imports with it. */
const NEEDED_TO_PLAY: Group[] = [
  { name: 'home', tags: ['$initial'], priority: 3 },
  {
    // The frame of a match, and the small pieces that most games share.
    name: 'play',
    test: /src\/i18n\/format|src\/match\/(?!dialogs\/|question-?card|quiz-?picture|ReadAloud|FlyingScore|HowTo|start-match)|machines\/shared\/(random|save|items|question\.)|src\/ui\/(die\.|game-icons|input\/shortcuts)/i,
    priority: 2,
  },
  ...Object.entries({
    sums: /src\/ui\/(array-?picture|split|number-?pad)/i,
    quiz: /src\/i18n\/deck-name|src\/match\/question-?card|src\/decks\/(decks|requested-deck)\.ts|machines\/shared\/(deal-options|question-ids|pictures)/i,
    'read-aloud': /src\/match\/ReadAloudButtons/,
  }).map(([name, test]) => ({ name, test, priority: 1 })),
];

/** What loads on demand. These take only the files that they name, so that no game comes to need one of them. */
const ON_DEMAND: Group[] = Object.entries({
  pages:
    /src\/(ui\/(page|stepper|progress-?bar|files\/|grown-up-icons|chart\.|data\.css)|lib\/(job-machine|useJob|group-by|nesting)|profiles\/(gate(?!-pass)|play-as|behindgate|messages\/gate|a-to-z|tilename|roster(-text|\.css)|messages\/roster)|parcels\/icons|quiz-files\/limits|storage\/(deletions|loaded-scores|slices))/i,
  settings:
    /src\/(shell\/pages\/|backup\/(BackupSection|BackUpButton|text\.ts|messages\/backup|backup\.css|contents\.ts))/,
  'deck-files':
    /src\/(quiz-files\/(native|images|messages\/native)|storage\/images|decks\/(pack|images\/stored-images))|machines\/shared\/deck-version/,
  parcels: /src\/parcels\/(?!code-reader|camera|scan|Scanner|PasteForm|receive|collection)/,
  restore:
    /src\/(backup\/(?!parcel\/(Arrival|Contents|Differences|text|messages|arrival))|shell\/FirstRestore)/,
  deleting: /src\/storage\/(all-stored|delete-|finish-deletes)/,
  players: /src\/(profiles\/(?!NextPlayer|messages\/next-player)|storage\/add-profiles|shell\/players)/,
  challenges:
    /src\/(challenges\/(body|code|refusals|tables|text|messages|challenges\.css)|shell\/challengers)/,
  record:
    /src\/progress\/(GameRecord|RollChart|standings|scoring|Leaderboard|ResultList|DiceLink|text|messages|record\.css)/,
  class: /src\/(class\/(view\/|send\/|SendCard)|shell\/class)/,
}).map(([name, test]) => ({ name, test, includeDependenciesRecursively: false }));

const LATER_IN_GAME = /src\/games\/(\w+)\/later\//;

export const chunkGroups: Group[] = [
  ...NEEDED_TO_PLAY,
  ...ON_DEMAND,
  {
    name: (id) => `${LATER_IN_GAME.exec(id)?.[1]}-later`,
    test: LATER_IN_GAME,
    includeDependenciesRecursively: false,
  },
];

/** A group that leaves out something in the middle of it makes two scripts wait for each other, and one would run too soon. */
export function noChunkCycles(): Plugin {
  return {
    name: 'no-chunk-cycles',
    generateBundle(_, bundle) {
      for (const chunk of chunksOf(bundle)) {
        if (importsOf(chunk, bundle).includes(chunk))
          this.error(`${chunk.fileName} imports itself: see src/build/chunks.ts.`);
      }
    },
  };
}
