import type { VNode } from 'preact';
import { formatNumber } from '../../i18n/format.ts';
import { ChartTable } from '../../ui/Chart.tsx';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { FACE_ACCENTS } from './accents.ts';
import type { Bar, BarKind } from './counts.ts';
import pictures from './dice.pictures.json';
import { t } from './text.ts';

/** The scale leaves this much room over the tallest fair share, which so keeps still while the bars settle. */
const HEADROOM = 1.25;
/** About as many digits as fit side by side on a phone. */
const MOST_FIGURES = 42;

/** A tower for each value, against the outline of its fair share. A clear leader wears a crown. */
export function Bars({ kind, bars }: { kind: BarKind; bars: Bar[] }): VNode {
  const most = Math.max(...bars.map(({ rolled }) => rolled));
  const top = Math.max(most, ...bars.map(({ expected }) => HEADROOM * expected));
  const hasLeader = bars.filter(({ rolled }) => rolled === most).length === 1;
  const figuresFit = kind === 'faces' || formatNumber(most).length * bars.length <= MOST_FIGURES;
  return (
    <>
      <SizeBox class="dice-chart" role="img" aria-label={t(`caption.${kind}`)}>
        <div class={`dice-bars ${kind}`} dir="ltr" style={{ '--bars': bars.length }}>
          {bars.map(({ value, rolled, expected }, index) => (
            <div
              key={`${kind} ${value}`}
              class="dice-bar"
              data-accent={kind === 'faces' ? FACE_ACCENTS[index] : kind === 'sums' ? 'sky' : 'pink'}
              style={{ '--rolled': rolled / top, '--fair': expected / top, '--place': index }}
            >
              <div class="dice-well">
                <i class="dice-shape" />
                <i class="dice-tower" />
                <i class="dice-fair" />
                <b class="dice-count">
                  {hasLeader && rolled === most && <Picture src={pictures.crown} />}
                  {figuresFit && <span>{formatNumber(rolled)}</span>}
                </b>
              </div>
              {kind === 'faces' ? (
                <Die face={value} decorative />
              ) : (
                <b class="dice-value">{formatNumber(value)}</b>
              )}
            </div>
          ))}
        </div>
      </SizeBox>
      <ChartTable
        caption={t(`caption.${kind}`)}
        labelHeading={t(`heading.${kind}`)}
        labels={bars.map(({ value }) => formatNumber(value))}
        series={[
          { name: t('rolled'), kind: 'bars', values: bars.map(({ rolled }) => rolled) },
          { name: t('fairShare'), kind: 'expected', values: bars.map(({ expected }) => expected) },
        ]}
      />
    </>
  );
}
