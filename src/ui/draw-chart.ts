import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  type ChartDataset,
  type PointStyle,
} from 'chart.js';
import type { ChartData, Series } from './chart-data.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
);

/** Lines differ by their points as well as by colour. */
const POINT_STYLES: PointStyle[] = ['circle', 'rectRot', 'triangle', 'rect'];
const MOST_POINTS_MARKED = 40;

/** Draws in the colours that the canvas inherits, and returns the function that frees the chart. */
export function drawChart(
  canvas: HTMLCanvasElement,
  { labels, series, max, format }: ChartData & Required<Pick<ChartData, 'format'>>,
): () => void {
  const style = getComputedStyle(canvas);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const ink = style.color;
  Chart.defaults.font.family = style.fontFamily;
  Chart.defaults.font.size = 13;

  const dataset = ({ name, kind, values, accent }: Series, index: number): ChartDataset<'bar' | 'line'> => {
    const common = { label: name, data: values, backgroundColor: token(accent ?? 'accent') };
    if (kind === 'bars')
      return { ...common, type: 'bar', borderRadius: 6, order: 1, pointStyle: 'rectRounded' };
    if (kind === 'expected') {
      return {
        ...common,
        type: 'line',
        borderColor: ink,
        borderWidth: 2,
        borderDash: [6, 5],
        pointRadius: 0,
        pointStyle: 'line',
      };
    }
    return {
      ...common,
      type: 'line',
      borderColor: common.backgroundColor,
      borderWidth: 3,
      borderJoinStyle: 'round',
      spanGaps: true,
      clip: false,
      pointStyle: POINT_STYLES[index % POINT_STYLES.length],
      pointRadius: values.length > MOST_POINTS_MARKED ? 0 : 4,
      pointBorderColor: ink,
      pointBorderWidth: 1,
    };
  };

  const chart = new Chart(canvas, {
    type: series.some(({ kind }) => kind === 'bars') ? 'bar' : 'line',
    data: { labels, datasets: series.map(dataset) },
    options: {
      animation: false,
      events: [],
      maintainAspectRatio: false,
      layout: { padding: { top: 6, right: 6 } },
      plugins: {
        legend: {
          display: series.length > 1,
          position: 'bottom',
          labels: { color: ink, usePointStyle: true },
        },
      },
      scales: {
        x: {
          grid: { display: false },
          border: { color: token('line') },
          ticks: { color: ink, maxRotation: 0 },
        },
        y: {
          beginAtZero: true,
          max,
          grid: { color: token('line') },
          border: { display: false },
          ticks: {
            color: ink,
            maxTicksLimit: 6,
            precision: max === 1 ? 2 : 0,
            callback: (value) => format(Number(value)),
          },
        },
      },
    },
  });
  return () => chart.destroy();
}
