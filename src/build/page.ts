import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { chunksOf } from './bundle.ts';
import { LANGUAGES } from './languages.ts';
import { packsOf } from './packs.ts';
import { tooOldScript } from './page-text.ts';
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

/** Takes a stylesheet out of the bundle, and out of the chunks' lists of what to load. */
function takeStylesheet(bundle: Rolldown.OutputBundle, fileName: string): string {
  const { source } = bundle[fileName] as Rolldown.OutputAsset;
  for (const chunk of chunksOf(bundle)) chunk.viteMetadata?.importedCss.delete(fileName);
  Reflect.deleteProperty(bundle, fileName);
  return String(source).replaceAll('url(./', 'url(./assets/').trim();
}

/** An inline script, with these lists in the places that it leaves for them, in order. */
function filledIn(file: string, ...lists: string[][]): string {
  return readFileSync(`src/shell/${file}`, 'utf8').replace(
    /\[\s*\/\* filled in by the build \*\/\s*\]/g,
    () => JSON.stringify(lists.shift()),
  );
}

/** It has to stay ES5, and the minifier writes strings as template literals whenever it removes whitespace. */
function bootScript(): string {
  const tags = LANGUAGES.map(({ tag }) => tag);
  const rightToLeft = LANGUAGES.filter(({ direction }) => direction === 'rtl').map(({ tag }) => tag);
  const { code } = minifySync('boot.js', filledIn('boot.js', tags, rightToLeft), {
    compress: { target: 'es2015' },
    codegen: { removeWhitespace: false },
  });
  return code.replace(/\n\t*/g, '');
}

function headStartScript(bundle: Rolldown.OutputBundle): string {
  const homePacks = chunksOf(bundle)
    .filter(({ isEntry }) => isEntry)
    .flatMap(packsOf);
  return minifySync('head-start.js', filledIn('head-start.js', homePacks)).code.trim();
}

/** Makes index.html paint the real home screen with no second request: its markup and styles are inline. */
export function page(app: Prerendered): Plugin {
  return {
    name: 'page',
    generateBundle() {
      for (const language of LANGUAGES.filter(({ tag }) => tag !== 'en'))
        this.emitFile({
          type: 'asset',
          fileName: `too-old/${language.tag}.js`,
          source: tooOldScript(language),
        });
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const boot = bootScript();
        const headStart = headStartScript(bundle ?? {});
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
