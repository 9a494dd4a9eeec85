import type { VNode } from 'preact';
import { formatProduct } from '../../i18n/format.ts';
import { HowTo } from '../../match/HowTo.tsx';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Die } from '../../ui/Die.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { closeIcon } from '../../ui/icons.ts';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './array.pictures.json';
import { t } from './text.ts';

export function Help(): VNode {
  const illustrations = [
    <span class="array-dice small">
      <Die face={2} decorative />
      <Die face={3} decorative />
    </span>,
    <span class="array-sample">
      <ArrayPicture rows={2} columns={3} />
    </span>,
    <b class="array-sample">{formatProduct([2, 3])}</b>,
    <span class="array-sample">
      <ArrayPicture rows={3} columns={2} />
      <Icon path={closeIcon} />
    </span>,
    <Picture src={pictures.clock} />,
  ];
  const steps = [t('help.roll'), t('help.shade'), t('help.count'), t('help.noRoom'), t('help.win')];
  return <HowTo steps={steps} illustrations={illustrations} />;
}
