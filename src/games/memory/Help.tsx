import type { VNode } from 'preact';
import { HowTo } from '../../match/HowTo.tsx';
import matchPictures from '../../match/match.pictures.json';
import { Picture } from '../../ui/Picture.tsx';
import { SampleCard } from './Face.tsx';
import { Stars } from './Stars.tsx';
import { t } from './text.ts';

const STEPS = ['turn', 'match', 'stars', 'friend'] as const;

export function Help(): VNode {
  const illustrations = [
    <>
      <SampleCard isUp />
      <SampleCard />
    </>,
    <>
      <SampleCard isUp />
      <SampleCard isUp />
    </>,
    <Stars count={5} />,
    <Picture src={matchPictures.friend} />,
  ];
  return <HowTo steps={STEPS.map((step) => t(`help.${step}`))} illustrations={illustrations} />;
}
