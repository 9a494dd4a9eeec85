import type { ComponentChildren, VNode } from 'preact';
import type { Dice } from '../../../../machines/array/grid.ts';
import type { ArrayOptions } from '../../../../machines/array/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatList, formatNumber, formatProduct, sentences } from '../../../i18n/format.ts';
import { HowTo } from '../../../match/HowTo.tsx';
import { ArrayPicture } from '../../../ui/ArrayPicture.tsx';
import { Die } from '../../../ui/Die.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { closeIcon } from '../../../ui/icons.ts';
import { Picture } from '../../../ui/Picture.tsx';
import pictures from './later.pictures.json';
import english from './messages/rules.en.json' with { type: 'json' };
import './rules.css';

const t = catalogue(english);

interface RulesProps {
  options: ArrayOptions;
  isSolo: boolean;
  /** The roll in hand, if there is one. */
  dice?: Dice | null;
  grids: number;
  starScores: number[];
  /** The picture of a player's chances. */
  chances: VNode;
}

type Step = [words: string, illustration: ComponentChildren];

function turnSteps({ options: { tables, asksProduct, sharedGrid }, dice }: RulesProps): Step[] {
  // The example must not answer the question in hand.
  const [a, b] = dice && dice[0] * dice[1] === 6 ? [2, 4] : [2, 3];
  return [
    [
      tables ? t('rollTables', { tables: formatList(tables.map(formatNumber), 'disjunction') }) : t('roll'),
      <span class="array-dice small">
        <Die face={tables?.[0] ?? a} numeral={!!tables} decorative />
        <Die face={b} numeral={!!tables} decorative />
      </span>,
    ],
    [
      sentences(t(tables ? 'shadeCorners' : 'shade'), sharedGrid && t('shared')),
      <span class="array-sample">
        <ArrayPicture rows={a} columns={b} />
      </span>,
    ],
    [t(asksProduct ? 'count' : 'score'), <b class="array-sample">{formatProduct([a, b])}</b>],
  ];
}

function noRoomSteps({ options, grids, chances }: RulesProps): Step[] {
  const { tables, sharedGrid, mostSquares, forfeitRule } = options;
  const noRoom = (
    <span class="array-sample">
      <ArrayPicture rows={3} columns={2} />
      <Icon path={closeIcon} />
    </span>
  );
  if (!forfeitRule) return [[t('noRoom'), noRoom]];
  const twoMisses = t(mostSquares ? 'stop' : 'lose', { last: String(grids > 1) });
  if (!tables) return [[sentences(t('noRoom'), twoMisses), chances]];
  return [
    [sentences(t('noRoom'), t(sharedGrid ? 'sharedGrids' : 'grids', { count: grids })), noRoom],
    [twoMisses, chances],
  ];
}

function winningStep({ options, isSolo, grids, starScores: [two = 0, three = 0] }: RulesProps): Step {
  if (!options.mostSquares) {
    const words = t(options.sharedGrid ? 'fillShared' : 'fill', { last: String(grids > 1) });
    return [words, <Picture src={pictures.classic} />];
  }
  if (!isSolo) return [t('most'), <Picture src={pictures.most} />];
  // A grid whose size is mistyped has no figures.
  return [sentences(t('star'), two > 0 && t('stars', { two, three })), <Picture src={pictures.star} />];
}

export function Rules(props: RulesProps): VNode {
  const { options, isSolo } = props;
  const steps = [...turnSteps(props), ...noRoomSteps(props), winningStep(props)];
  if (options.seconds !== null) {
    const play = !isSolo ? 'versus' : options.mostSquares ? 'stars' : 'solo';
    steps.push([t(`time.${play}`), <Picture src={pictures.clock} />]);
  }
  return <HowTo steps={steps.map(([words]) => words)} illustrations={steps.map(([, picture]) => picture)} />;
}
