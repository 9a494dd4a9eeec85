import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import type { Prerendered } from './prerender.tsx';

const STYLESHEET_LINK = /\s*<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/g;

const hashSource = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** This origin only, and of inline code only the page's own. */
function contentSecurityPolicy(scripts: string[], style: string): string {
  return [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(hashSource).join(' ')}`,
    `style-src 'self' ${hashSource(style)}`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

/** Takes a stylesheet out of the bundle, and out of the chunks' lists of what to load. */
function takeStylesheet(bundle: Rolldown.OutputBundle, fileName: string): string {
  const { source } = bundle[fileName] as Rolldown.OutputAsset;
  for (const chunk of chunksOf(bundle)) chunk.viteMetadata?.importedCss.delete(fileName);
  Reflect.deleteProperty(bundle, fileName);
  return String(source).replaceAll('url(./', 'url(./assets/').trim();
}

/** It has to stay ES5, and the minifier writes strings as template literals whenever it removes whitespace. */
function bootScript(): string {
  const { code } = minifySync('boot.js', readFileSync('src/shell/boot.js', 'utf8'), {
    compress: { target: 'es2015' },
    codegen: { removeWhitespace: false },
  });
  return code.replace(/\n\t*/g, '');
}

function headStartScript(files: Record<string, string[]>): string {
  const source = readFileSync('src/shell/head-start.js', 'utf8');
  const filled = source.replace(/\{\s*\/\* filled in by the build \*\/\s*\}/, JSON.stringify(files));
  return minifySync('head-start.js', filled).code.trim();
}

/** The scripts and styles of each game beyond home's own, for head-start.js to ask for all at once. */
function filesByRoute(app: Prerendered, bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = chunksOf(bundle);
  const filesOf = (game: string): string[] => {
    const needed = new Set(
      chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith(`/games/${game}/index.ts`)),
    );
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
    }
    return [...needed].flatMap(({ fileName, viteMetadata }) => [
      fileName,
      ...(viteMetadata?.importedCss ?? []),
    ]);
  };
  return Object.fromEntries(app.games.map(({ id }) => [id, filesOf(id)]));
}

/** Makes index.html paint the real home screen with no second request: its markup and styles are inline. */
export function page(app: Prerendered): Plugin {
  return {
    name: 'page',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const boot = bootScript();
        const headStart = headStartScript(filesByRoute(app, bundle ?? {}));
        const sheets = [...html.matchAll(STYLESHEET_LINK)].map(([, fileName = '']) => fileName);
        const style = bundle ? sheets.map((sheet) => takeStylesheet(bundle, sheet)).join('') : '';
        // The development server injects code of its own, so only a build has a policy.
        const policy = bundle
          ? `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy([boot, headStart], style)}">`
          : '';
        const parts: Record<string, string> = {
          policy,
          title: `<title>${app.name}</title>`,
          noscript: `<noscript>${app.needsScript}</noscript>`,
          description: `<meta name="description" content="${app.description}">`,
          style: `<style>${style}</style>`,
          boot: `<script>${boot}</script>`,
          // Only the styles hide it, so it also shows in a browser too old to match inline code to the policy.
          tooOld: `<p class="too-old">${app.needsNewerBrowser}</p>`,
          app: app.html,
          headStart: `<script>${headStart}</script>`,
        };
        return html
          .replace(STYLESHEET_LINK, '')
          .replace(/>\s+</g, '><')
          .replace(/<!--(\w+)-->/g, (_, part: string) => parts[part] ?? '');
      },
    },
  };
}

/** For prerendering, which needs the markup alone. */
export function withoutStyles(): Plugin {
  const empty = '\0no-styles';
  return {
    name: 'without-styles',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('.css') ? empty : undefined),
    load: (id) => (id === empty ? '' : undefined),
  };
}
