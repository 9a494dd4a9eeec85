import { readdirSync } from 'node:fs';
import { messagesIn } from '../../src/build/messages.ts';

// Not the list in tests/structure/source.ts, which would load TypeScript into every worker.
const CATALOGUES = readdirSync('src', { recursive: true })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((file) => /\/messages\/[\w-]+\.en\.json$/.test(file));

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Finds controls on a page in this language by their English names, as the other tests do. */
export function wordsIn(tag) {
  const pairs = CATALOGUES.flatMap((file) => {
    const own = messagesIn(tag, file);
    return Object.entries(messagesIn('en', file)).map(([id, english]) => [english, own[id]]);
  });
  /** One English word may have a different translation on each screen. A placeholder matches anything. */
  const words = (english) => {
    const found = pairs.filter(([each]) => each === english).map(([, own]) => own);
    if (found.length === 0) throw new Error(`No message is "${english}" in English.`);
    const patterns = found.map((own) =>
      own
        .split(/\{\w+\}/)
        .map(escaped)
        .join('.+')
        .replace(/\s/g, '\\s'),
    );
    return new RegExp(`^(${patterns.join('|')})$`);
  };
  return { words, named: (page, role, english) => page.getByRole(role, { name: words(english) }) };
}
