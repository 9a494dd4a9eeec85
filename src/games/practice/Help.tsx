import type { VNode } from 'preact';
import { HowTo } from '../../match/HowTo.tsx';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './practice.pictures.json';
import { t } from './text.ts';

export function SampleArray(): VNode {
  return (
    <span class="practice-sample">
      <ArrayPicture rows={3} columns={4} />
    </span>
  );
}

export function Help(): VNode {
  const illustrations = [
    <Picture src={pictures.seedling} />,
    <SampleArray />,
    <Picture src={pictures.tulip} />,
    <Picture src={pictures.sunflower} />,
  ];
  const steps = [t('help.asks'), t('help.miss'), t('help.flower'), t('help.time')];
  return <HowTo steps={steps} illustrations={illustrations} />;
}
