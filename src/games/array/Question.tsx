import type { VNode } from 'preact';
import { askedBlock, diceOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { splitOf } from '../../ui/split.ts';
import { SplitPicture } from '../../ui/SplitPicture.tsx';
import { t } from './text.ts';

interface QuestionProps {
  state: ArrayState;
  typed: string;
  onType: (digits: string) => void;
  onCheck: () => void;
}

/** The block just placed, and a pad for its product. After a wrong one it splits, or counts its rows if it is small. */
export function Question({ state, typed, onType, onCheck }: QuestionProps): VNode {
  const { height, width } = askedBlock(state);
  const misses = state.guesses.length;
  const parts = misses > 0 && splitOf([height, width]);
  return (
    <div class="array-question" data-accent={state.options.colours[state.turn]}>
      <SizeBox class="array-question-picture" style={{ '--height': height, '--width': width }}>
        {parts ? (
          <SplitPicture key={misses} parts={parts} />
        ) : (
          <ArrayPicture key={misses} rows={height} columns={width} counting={misses > 0} />
        )}
      </SizeBox>
      <NumberPad
        factors={diceOf(state)}
        label={t('product')}
        value={typed}
        onChange={onType}
        onCheck={onCheck}
      />
    </div>
  );
}
