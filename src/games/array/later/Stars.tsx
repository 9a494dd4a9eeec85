import type { VNode } from 'preact';
import { range } from '../../../../machines/shared/list.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Picture } from '../../../ui/Picture.tsx';
import pictures from './later.pictures.json';
import english from './messages/stars.en.json' with { type: 'json' };
import './stars.css';

const t = catalogue(english);

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="array-stars" role="img" aria-label={t('stars', { count })}>
      {range(3).map((star) => (
        <span class={star < count ? 'earned' : undefined} style={{ '--star': star }}>
          <Picture src={pictures.star} />
        </span>
      ))}
    </span>
  );
}
