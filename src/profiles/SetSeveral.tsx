import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameCard } from '../match/card.ts';
import { AgeAndGameControls } from './AgesAndGames.tsx';
import { ChildChooser } from './ChildChooser.tsx';
import { FixedLevel } from './FixedLevel.tsx';
import type { GroupProps } from './group.ts';
import { t } from './players-text.ts';
import { TimesTablesControls } from './TimesTablesControls.tsx';

/** A choice of children, and then one set of controls for them. */
export function SetSeveral({ group: everyone, change, cards }: GroupProps & { cards: GameCard[] }): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const group = everyone.filter(({ id }) => chosen.includes(id));
  return (
    <>
      <p class="quiet">{t('several.lead')}</p>
      <ChildChooser everyone={everyone} chosen={chosen} onChange={setChosen} />
      {group.length > 0 && (
        <>
          <div class="stack several-part">
            <AgeAndGameControls group={group} change={change} cards={cards} />
          </div>
          <div class="stack several-part">
            <TimesTablesControls group={group} change={change} />
          </div>
          <div class="stack several-part">
            {cards.map((card) => (
              <FixedLevel key={card.id} group={group} change={change} card={card} />
            ))}
            <p class="quiet">{t('grownUps.levelsNote')}</p>
          </div>
        </>
      )}
    </>
  );
}
