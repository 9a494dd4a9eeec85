import type { VNode } from 'preact';
import { cardsMissed } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { formatProduct } from '../../i18n/format.ts';
import { t } from './text.ts';

/** More would be a telling-off. The map has them all. */
const MOST_SHOWN = 6;

/** The facts that were missed in a round, with their answers. */
export function WorthALook({ state }: { state: PracticeState }): VNode | null {
  const facts = cardsMissed(state).filter((card) => card.kind === 'fact');
  if (facts.length === 0) return null;
  return (
    <>
      <h3>{t('end.look')}</h3>
      <ul class="practice-facts">
        {facts.slice(0, MOST_SHOWN).map(({ factors }) => (
          <li>{formatProduct(factors)}</li>
        ))}
        {facts.length > MOST_SHOWN && (
          <li class="more">{t('end.more', { count: facts.length - MOST_SHOWN })}</li>
        )}
      </ul>
    </>
  );
}
