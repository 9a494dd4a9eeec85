import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../machines/shared/list.ts';
import { formatNumber, formatPercent } from '../../i18n/format.ts';
import { ChartTable } from '../../ui/Chart.tsx';
import { Die } from '../../ui/Die.tsx';
import { FACE_ACCENTS } from './accents.ts';
import { FACES, type Point } from './counts.ts';
import { t } from './text.ts';

/** Each face's own pattern of dashes, ones first. */
const DASHES = ['none', '0.1 6', '14 7', '5 6', '11 6 0.1 6', '0.1 5 0.1 12'];
/** The first few shares swing so far that they would squash the rest, so a long line starts after them. */
const LONG_LINE = { rolls: 100, startsAt: 10 };
const LOWEST_TOP = 0.4;
/** A label further along the axis than this would run into the last one. */
const LAST_LABEL_AT = 76;

/** Each face's share as the rolls mount up. Every step along the axis is ten times as many rolls. */
export function Lines({ points: all }: { points: Point[] }): VNode {
  const [followed, follow] = useState<number>();
  const last = at(all, all.length - 1).rolls;
  const first = last >= LONG_LINE.rolls ? LONG_LINE.startsAt : 1;
  const points = all.filter(({ rolls }) => rolls >= first);
  const top = Math.max(LOWEST_TOP, Math.ceil(10 * Math.max(...points.flatMap(({ shares }) => shares))) / 10);

  // Both run from 0 to 100.
  const across = (rolls: number): number =>
    (100 * Math.log(rolls / first)) / Math.log(Math.max(last, 2) / first);
  const down = (share: number): number => 100 * (1 - share / top);
  const pathOf = (face: number): string =>
    `M${points.map(({ rolls, shares }) => `${across(rolls)} ${down(at(shares, face - 1))}`).join('L')}h0`;

  const labelled = range(String(last).length)
    .map((power) => 10 ** power)
    .filter((rolls) => rolls >= first && rolls < last && across(rolls) < LAST_LABEL_AT);
  const listed = points.filter(({ rolls }) => rolls === last || /^[125]0*$/.test(String(rolls)));

  return (
    <>
      <div class="dice-lines" dir="ltr">
        <div class="dice-plot" role="img" aria-label={t('caption.line')}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path class="dice-sixth" d={`M0 ${down(1 / 6)}H100`} />
            {FACES.map((face) => (
              <path
                class={followed === face ? 'followed' : followed ? 'faint' : undefined}
                data-accent={FACE_ACCENTS[face - 1]}
                stroke-dasharray={followed === face ? 'none' : DASHES[face - 1]}
                d={pathOf(face)}
              />
            ))}
          </svg>
          {[top, 1 / 6, 0].map((share) => (
            <bdi class="dice-share" style={{ top: `${down(share)}%` }}>
              {share === 1 / 6 ? <b>{t('oneInSix')}</b> : formatPercent(share)}
            </bdi>
          ))}
          {[...labelled, last].map((rolls) => (
            <span class="dice-rolls" style={{ '--across': `${across(rolls)}%` }}>
              {formatNumber(rolls)}
            </span>
          ))}
        </div>
        <div class="dice-key" data-repeats>
          {FACES.map((face) => (
            <button
              type="button"
              data-accent={FACE_ACCENTS[face - 1]}
              aria-label={t('follow', { face })}
              aria-pressed={followed === face}
              onClick={() => follow(followed === face ? undefined : face)}
            >
              <Die face={face} decorative />
              <svg class="dice-sample" aria-hidden="true">
                <path d="M2 3H34" stroke-dasharray={followed === face ? 'none' : DASHES[face - 1]} />
              </svg>
            </button>
          ))}
        </div>
      </div>
      <ChartTable
        caption={t('caption.line')}
        labelHeading={t('heading.line')}
        labels={listed.map(({ rolls }) => formatNumber(rolls))}
        series={FACES.map((face) => ({
          name: t('face', { face }),
          kind: 'line',
          values: listed.map(({ shares }) => at(shares, face - 1)),
        }))}
        format={(share) => formatPercent(share, 1)}
      />
    </>
  );
}
