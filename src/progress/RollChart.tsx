import type { VNode } from 'preact';
import { sum } from '../../machines/shared/list.ts';
import { formatNumber } from '../i18n/format.ts';
import { Chart } from '../ui/Chart.tsx';
import { t } from './text.ts';

/** `faces` counts each face, ones first. */
export function RollChart({ faces }: { faces: number[] }): VNode {
  const fairShare = sum(faces) / faces.length;
  return (
    <Chart
      caption={t('rollChart')}
      labelHeading={t('face')}
      labels={faces.map((_, index) => formatNumber(index + 1))}
      series={[
        { name: t('rolled'), kind: 'bars', values: faces },
        { name: t('fairShare'), kind: 'expected', values: faces.map(() => fairShare) },
      ]}
    />
  );
}
