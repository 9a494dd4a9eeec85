import type { VNode } from 'preact';
import type { Profile } from '../../storage/schema.ts';
import { ReadAloud } from '../ReadAloud.tsx';
import { t } from './text.ts';

/** What follows every game's own help. */
export function HelpFoot({ player }: { player: Profile }): VNode {
  return (
    <>
      <ReadAloud player={player} />
      <a class="plain-link" href="#/grown-ups">
        {t('grownUps')}
      </a>
    </>
  );
}
