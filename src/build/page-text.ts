import { LANGUAGES, type Language } from './languages.ts';
import { t } from './text.ts';

// What is shown where the app itself cannot run.

/** boot.js loads it in a browser that is too old, in place of the page's English. It is ES5. */
export function tooOldScript({ tag, direction }: Language): string {
  return `(function translate() {
  var notice = document.querySelector('.too-old');
  if (!notice) return document.addEventListener('DOMContentLoaded', translate);
  notice.lang = '${tag}';
  notice.dir = '${direction ?? 'ltr'}';
  notice.textContent = ${JSON.stringify(t('needsNewerBrowser', tag))};
})();
`;
}

function missingFilesPage({ tag, direction }: Language): string {
  return `<!doctype html><html lang="${tag}" dir="${direction ?? 'ltr'}"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t('missingFiles.title', tag)}</title>
<style>
body { max-width: 22rem; margin: 18vh auto 0; padding: 0 20px; background: #fbf2e2; color: #131b36; font: 1.1rem/1.4 system-ui, sans-serif; text-align: center }
h1 { font-size: 1.6rem; line-height: 1.2 }
a { display: inline-block; margin-top: 8px; padding: 12px 28px; border: 2px solid; border-radius: 16px; color: inherit; font-weight: 600; text-decoration: none }
@media (prefers-color-scheme: dark) { body { background: #131b36; color: #fbf2e2 } }
</style>
<main><h1>${t('missingFiles.title', tag)}</h1><p>${t('missingFiles.body', tag)}</p><a href="./">${t('missingFiles.retry', tag)}</a></main>
<script>ononline = () => location.reload()</script>`;
}

/** What the worker shows with no signal, if too little of the app is stored to start it. They need no other file. */
export const missingFilesPages = (): [string, string][] =>
  LANGUAGES.map((language) => [language.tag, missingFilesPage(language)]);
