import type { ComponentChildren, VNode } from 'preact';
import { sum } from '../../../machines/shared/list.ts';
import { sentences } from '../../i18n/format.ts';
import { Robo } from '../../match/Robo.tsx';
import { Die } from '../../ui/Die.tsx';
import { useSpoken } from '../../ui/voice/script.ts';
import { Bars } from './Bars.tsx';
import { barsOf, FACES, pointsOf, type Counts } from './counts.ts';
import { verdictLine } from './fairness.ts';
import { Lines } from './Lines.tsx';
import { MOST_GAMES_READ } from './real-rolls.ts';
import { t } from './text.ts';
import { Pair, type View } from './ViewChips.tsx';

export interface TrayContents {
  view: View;
  counts: Counts;
  isPretend?: boolean;
  isRolling?: boolean;
  isFamily?: boolean;
  /** Earlier games were left out. */
  isCut?: boolean;
}

/** What Robo says of a chart, or in place of one that would be empty. */
function remarkOn({ view, counts, isPretend, isRolling, isFamily }: TrayContents, isEmpty: boolean): string {
  if (isRolling) return t('rolling');
  if (isEmpty && isPretend) return t(`ask.${view}`);
  if (isEmpty) return t(sum(counts.faces) > 0 ? 'noPairs' : 'noRolls');
  if (view === 'faces') return verdictLine(counts.faces);
  if (view === 'line') return sentences(t('about.line'), isFamily && t('about.sharedGames'));
  const hasOtherThrows = 2 * sum(Object.values(counts.products)) < sum(counts.faces);
  return sentences(t(`about.${view}`), hasOtherThrows && t('about.pairsOnly'));
}

/** A chart in a dice tray, under `children`, with Robo's remark on it. */
export function Tray({ children, ...shown }: TrayContents & { children: ComponentChildren }): VNode {
  const { view, counts, isPretend, isRolling, isCut } = shown;
  const isOfPairs = view === 'sums' || view === 'products';
  const bars = barsOf(counts, isOfPairs ? view : 'faces');
  const count = sum(bars.map(({ rolled }) => rolled));
  const remark = remarkOn(shown, count === 0);
  useSpoken(() => [remark]);
  return (
    <>
      <section class={`dice-tray${isPretend ? ' pretend' : ''}${isRolling ? ' rolling' : ''}`}>
        <div class="dice-top">{children}</div>
        {count === 0 ? (
          <div class="dice-waiting" dir="ltr">
            {isOfPairs ? <Pair kind={view} /> : FACES.map((face) => <Die face={face} decorative />)}
          </div>
        ) : view === 'line' ? (
          <Lines points={pointsOf(counts)} />
        ) : (
          <Bars kind={view} bars={bars} />
        )}
        <p class="dice-foot">
          {count > 0 && <b>{t(!isOfPairs ? 'rolls' : isPretend ? 'pretendPairs' : 'pairs', { count })}</b>}
          {isCut && <span>{t('latest', { count: MOST_GAMES_READ })}</span>}
          {count > 0 && view !== 'line' && <span class="dice-legend">{t('fairShare')}</span>}
        </p>
      </section>
      <div class="dice-remark">
        <Robo mood={isRolling ? 'delighted' : count === 0 ? 'thinking' : 'calm'} />
        <p aria-live="polite">{remark}</p>
      </div>
    </>
  );
}
