import { formatList } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import type { Profile } from '../../storage/schema.ts';
import { t } from './text.ts';

/** "Ada, Bo and Cy", or past `most`, "Ada, Bo and 12 others". */
export function namesOf(children: Profile[], most = Infinity): string {
  const names = children.map(({ name }) => isolated(name));
  if (names.length <= most + 1) return formatList(names);
  return formatList([...names.slice(0, most), t('names.others', { count: names.length - most })]);
}
