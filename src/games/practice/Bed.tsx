import type { VNode } from 'preact';
import { formatNumber } from '../../i18n/format.ts';
import { factsOfTable, FULL_BLOOM, growthOf, type TimesRight } from '../../progress/growth.ts';
import { accentOf, Drawing, Plant, shapeOf } from './Plant.tsx';
import { t } from './text.ts';

const IN_A_ROW = 4;

/** A table's twelve facts, planted from the back row to the front. */
export function Bed({ table, timesRight }: { table: number; timesRight: TimesRight }): VNode {
  const growths = factsOfTable(table).map((fact) => growthOf(timesRight, fact));
  const flowers = growths.filter((growth) => growth === FULL_BLOOM).length;
  const growing = growths.filter(Boolean).length - flowers;
  return (
    <svg
      class="practice-bed"
      viewBox="0 0 100 100"
      role="img"
      aria-label={t('bed', { table, flowers, growing })}
      data-accent={accentOf(table)}
    >
      <Drawing part={`soil-${shapeOf(table)}`} />
      {growths.map((growth, index) => {
        const row = Math.floor(index / IN_A_ROW);
        const x = 50 + ((index % IN_A_ROW) - 1.5) * (19 + 2 * row);
        return (
          <g key={`${index}-${growth}`} transform={`translate(${x} ${38 + 16 * row}) scale(.85)`}>
            <Plant table={table} growth={growth} />
          </g>
        );
      })}
      <Drawing part={`front-${shapeOf(table)}`} />
      <text x="50" y="93">
        {formatNumber(table)}
      </text>
    </svg>
  );
}
