import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES } from './languages.ts';

const packageFolderOf = (path: string): string[] =>
  path.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.slice(0, 1) ?? [];

/** In the site, though no chunk imports them: the typefaces, and the service worker's library. */
const UNIMPORTED = [
  '@fontsource-variable/fredoka',
  ...LANGUAGES.flatMap(({ fonts = {} }) => Object.values(fonts)),
  'workbox-core',
].flatMap((path) => packageFolderOf(`./node_modules/${path}`));

const MIT_TERMS = /Permission is hereby granted, free of charge[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.?/;

interface Notice {
  name: string;
  text: string;
}

function noticeOf(folder: string): Notice {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is in the site, but has no licence file to copy into licences.txt.`);
  return { name, text: readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() };
}

function packageFoldersIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .flatMap(packageFolderOf);
}

/** Most notices differ only in their copyright lines, so the MIT terms are given once. */
export function licencesText(packageFolders: string[]): string {
  const own = readFileSync('LICENSE', 'utf8');
  const terms = own.match(MIT_TERMS)?.[0] ?? '';
  const notices: Notice[] = [
    { name: 'Pocket Playroom', text: own },
    // Its package has no licence file.
    { name: 'Fluent Emoji', text: `Copyright (c) Microsoft Corporation.\n${terms}` },
    {
      name: 'Unicode CLDR, for the names of pictures',
      text: readFileSync('src/languages/CLDR-LICENSE.txt', 'utf8').trim(),
    },
    ...[...new Set([...packageFolders, ...UNIMPORTED])]
      .map(noticeOf)
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  ];
  const holders = notices
    .filter(({ text }) => MIT_TERMS.test(text))
    .map(({ name, text }) => {
      const rest = text.replace(MIT_TERMS, '').replace(/^.*MIT Licen[cs]e.*$/im, '');
      return `${name}: ${rest.replace(/\s+/g, ' ').trim()}`;
    });
  const sections = [
    `Under the MIT licence\n\n${[...new Set(holders)].join('\n\n')}\n\n${terms}`,
    ...notices.filter(({ text }) => !MIT_TERMS.test(text)).map(({ name, text }) => `${name}\n\n${text}`),
  ];
  return `${sections.join(`\n\n${'='.repeat(40)}\n\n`)}\n`;
}

/** Writes licences.txt from the packages that the build really bundled. */
export function licences(): Plugin {
  const inWorkers: string[] = [];
  const watchWorkers = (): Plugin[] => [
    {
      name: 'licences-of-workers',
      generateBundle: (_, bundle) => void inWorkers.push(...packageFoldersIn(bundle)),
    },
  ];
  return {
    name: 'licences',
    config: () => ({ worker: { plugins: watchWorkers } }),
    configureServer(server) {
      // Nothing is bundled in development, so this holds only the notices that every build has.
      server.middlewares.use('/licences.txt', (_, response) => response.end(licencesText([])));
    },
    generateBundle(_, bundle) {
      const source = licencesText([...packageFoldersIn(bundle), ...inWorkers]);
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
