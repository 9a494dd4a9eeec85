import type { Accent } from './accent.ts';

export interface Series {
  name: string;
  /** `expected` is a dashed line to compare with. */
  kind: 'bars' | 'line' | 'expected';
  /** One for each label; null leaves a gap. */
  values: (number | null)[];
  accent?: Accent;
}

export interface ChartData {
  caption: string;
  /** What the labels are, such as "Face". */
  labelHeading: string;
  labels: string[];
  series: Series[];
  /** The top of the scale, where it is fixed. */
  max?: number;
  format?: (value: number) => string;
}
