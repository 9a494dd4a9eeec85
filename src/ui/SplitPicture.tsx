import type { VNode } from 'preact';
import { formatProduct } from '../i18n/format.ts';
import { ArrayPicture } from './ArrayPicture.tsx';
import { SizeBox } from './SizeBox.tsx';
import type { Factors } from './split.ts';

/**
 * An array as the two parts from `splitOf`, with the sum of each beside it. It fills its parent,
 * which must have a size of its own. Words beside it say the same.
 */
export function SplitPicture({ parts }: { parts: [Factors, Factors] }): VNode {
  const [[rows, columns], [moreRows, moreColumns]] = parts;
  // Two equal parts are the halves of a side of ten.
  const isStacked = rows === moreRows && columns === moreColumns ? rows === 5 : columns === moreColumns;
  return (
    <SizeBox
      class={isStacked ? 'split-picture stacked' : 'split-picture'}
      style={{
        '--rows': isStacked ? rows + moreRows : rows,
        '--columns': isStacked ? columns : columns + moreColumns,
      }}
      dir="ltr"
      aria-hidden="true"
    >
      {parts.map((part, index) => (
        <div class={`split-part-${index}`}>
          <ArrayPicture rows={part[0]} columns={part[1]} />
          <b>{formatProduct(part)}</b>
        </div>
      ))}
    </SizeBox>
  );
}
