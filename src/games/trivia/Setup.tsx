import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LENGTHS, roundSize, type TriviaOptions } from '../../../machines/trivia/rules.ts';
import { listDecks } from '../../decks/decks.ts';
import { isolated } from '../../i18n/format.ts';
import type { SetupProps } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { useStored } from '../../storage/useStored.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { plusIcon } from '../../ui/icons.ts';
import { choicesSchema } from './choices.ts';
import { DeckMenu } from './DeckMenu.tsx';
import { planRound } from './plan.ts';
import { BestScores } from './scores/BestScores.tsx';
import { ScoreFiles } from './scores/ScoreFiles.tsx';
import { useLinkedFile } from './scores/useLinkedFile.ts';
import { t } from './text.ts';

export function Setup({ player, problem, start }: SetupProps<TriviaOptions>): VNode | null {
  const [{ deckId, length }, choose] = useChoices(player, 'trivia', choicesSchema);
  const decks = useStored(['decks'], listDecks, []);
  const [typingError, setTypingError] = useState<string>();
  // A problem is with the deck that was tried, so picking another puts it away.
  const [triedId, setTriedId] = useState<string>();
  useLinkedFile();
  const chosen = decks?.find(({ id }) => id === deckId) ?? decks?.[0];
  if (!decks || !chosen) return null;

  const begin = (): void => {
    setTypingError(undefined);
    setTriedId(chosen.id);
    start(() => planRound(chosen.id, length), [profileSeat(player)]);
  };

  return (
    <SetupForm
      summary={t('setup.chosen', { deck: isolated(chosen.category), count: roundSize(length, chosen.size) })}
      error={typingError ?? (triedId === chosen.id ? problem : undefined)}
      onStart={begin}
    >
      <div class="trivia-greeting">
        <Avatar avatar={player.avatar} />
        <div>
          <h2>{t('setup.greeting', { name: isolated(player.name) })}</h2>
          <p>{t('setup.instructions')}</p>
        </div>
      </div>
      <DeckMenu
        decks={decks}
        value={chosen.id}
        onError={setTypingError}
        onChange={(id) => {
          setTypingError(undefined);
          choose({ deckId: id });
        }}
      />
      <div class="trivia-length">
        <Chips
          legend={t('setup.length')}
          hide="legend"
          chips={LENGTHS.map((value) => ({ value, label: t(`setup.length.${value}`) }))}
          value={length}
          onChange={(value) => choose({ length: value })}
        />
        <Button icon={plusIcon} href="#/decks">
          {t('setup.addDecks')}
        </Button>
      </div>
      <section class="trivia-scores">
        <BestScores />
        <ScoreFiles offer={player.age === 'under-5' ? 'save' : 'all'} />
      </section>
    </SetupForm>
  );
}
