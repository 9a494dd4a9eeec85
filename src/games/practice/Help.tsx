import type { VNode } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { HowTo } from '../../match/HowTo.tsx';
import { Picture } from '../../ui/Picture.tsx';
import english from './messages/help.en.json' with { type: 'json' };
import pictures from './practice.pictures.json';
import { SampleArray } from './SampleArray.tsx';

const t = catalogue(english);

export function Help(): VNode {
  const illustrations = [
    <Picture src={pictures.seedling} />,
    <SampleArray />,
    <Picture src={pictures.tulip} />,
    <Picture src={pictures.butterfly} />,
    <Picture src={pictures.bee} />,
    <Picture src={pictures.clock} />,
  ];
  const steps = [t('asks'), t('miss'), t('flower'), t('butterfly'), t('time'), t('clock')];
  return <HowTo steps={steps} illustrations={illustrations} />;
}
