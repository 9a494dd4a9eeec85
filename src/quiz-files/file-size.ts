import { catalogue } from '../i18n/catalogue.ts';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from './limits.ts';
import english from './messages/file.en.json' with { type: 'json' };

const t = catalogue(english);

/** Apart from the readers, so that the page can refuse a file before it loads them or reads it. */
export function sizeProblem(bytes: number): string | undefined {
  return bytes > MAX_FILE_BYTES ? t('tooLarge', { megabytes: MAX_FILE_MEGABYTES }) : undefined;
}
