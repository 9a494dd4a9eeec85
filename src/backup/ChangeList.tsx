import type { VNode } from 'preact';
import type { GameCard } from '../match/card.ts';
import './backup.css';
import { describeChanges } from './changes-text.ts';
import type { Changes } from './changes.ts';
import { t } from './restore-text.ts';

interface ChangeListProps {
  changes: Changes;
  cards: GameCard[];
  when: 'before' | 'after';
}

export function ChangeList({ changes, cards, when }: ChangeListProps): VNode {
  const lines = describeChanges(changes, cards);
  const parts = (['added', 'changed', 'keptBoth'] as const).filter((part) => lines[part].length > 0);
  return (
    <div class="backup-changes">
      {parts.map((part) => (
        <section key={part}>
          <h3>{t(`heading.${when}.${part}`)}</h3>
          <ul class={part === 'added' ? 'backup-counts' : undefined}>
            {lines[part].map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </section>
      ))}
      {parts.length === 0 && <p>{t(`nothingNew.${when}`)}</p>}
    </div>
  );
}
