import { messagesIn } from './messages.ts';
import english from './messages/page.en.json' with { type: 'json' };

/** The words of the page itself, which take no values. */
export const t = (id: keyof typeof english, tag = 'en'): string =>
  messagesIn(tag, 'src/build/messages/page.en.json')[id] ?? english[id];
