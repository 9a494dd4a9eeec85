import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useObservable } from '../lib/useObservable.ts';
import type { ChartData } from './chart-data.ts';
import './data.css';
import { formatNumber } from '../i18n/format.ts';
import { theme } from './theme.ts';
import { useLoaded } from './useLoaded.ts';

const loadDrawing = (): Promise<typeof import('./draw-chart.ts')> => import('./draw-chart.ts');

/** A Chart.js chart in the current theme, with the same figures as a table for screen readers. */
export function Chart(data: ChartData): VNode {
  const { caption, labels, series, max, format = formatNumber } = data;
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useLoaded(loadDrawing);
  const shownTheme = useObservable(theme);

  useEffect(() => {
    if (canvas.current) return drawing?.drawChart(canvas.current, { ...data, format });
  }, [drawing, shownTheme, JSON.stringify([labels, series, max])]);

  return (
    <div class="chart">
      <div class="chart-canvas">
        <canvas ref={canvas} role="img" aria-label={caption} />
      </div>
      <ChartTable {...data} />
    </div>
  );
}

/** A chart's figures, for screen readers. */
export function ChartTable({
  caption,
  labelHeading,
  labels,
  series,
  format = formatNumber,
}: ChartData): VNode {
  return (
    <div class="unseen">
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">{labelHeading}</th>
            {series.map(({ name }) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr>
              <th scope="row">{label}</th>
              {series.map(({ values: { [index]: value } }) => (
                <td>{typeof value === 'number' && format(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
