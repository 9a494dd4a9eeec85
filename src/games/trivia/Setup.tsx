import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LENGTHS, roundSize, type TriviaOptions } from '../../../machines/trivia/rules.ts';
import { listDecks } from '../../decks/decks.ts';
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
import { BestScores } from './scores/BestScores.tsx';
import { useLinkedFile } from './scores/link.ts';
import { ScoreFiles } from './scores/ScoreFiles.tsx';
import { text } from './text.ts';
import { useDeckLoader } from './useDeckLoader.ts';

const words = text.setup;

export function Setup({ player, start }: SetupProps<TriviaOptions>): VNode | null {
  const [{ deckId, length }, choose] = useChoices(player, 'trivia', choicesSchema);
  const decks = useStored(['decks'], listDecks, []);
  const [error, setError] = useState<string>();
  const withDeck = useDeckLoader();
  useLinkedFile();
  const chosen = decks?.find(({ id }) => id === deckId) ?? decks?.[0];
  if (!decks || !chosen) return null;

  const begin = (): void =>
    withDeck(chosen.id, (deck) => {
      if (!deck) return setError(words.notOpened);
      const round = { deckId: chosen.id, category: deck.category, length, isRetry: false };
      start({ ...round, pool: deck.questions }, [profileSeat(player)]);
    });

  return (
    <SetupForm
      summary={words.chosen(chosen.category, roundSize(length, chosen.size))}
      error={error}
      onStart={begin}
    >
      <div class="trivia-greeting">
        <Avatar avatar={player.avatar} />
        <div>
          <h2>{words.greeting(player.name)}</h2>
          <p>{words.instructions}</p>
        </div>
      </div>
      <DeckMenu
        decks={decks}
        value={chosen.id}
        onError={setError}
        onChange={(id) => {
          setError(undefined);
          choose({ deckId: id });
        }}
      />
      <div class="trivia-length">
        <Chips
          legend={words.length}
          hide="legend"
          chips={LENGTHS.map((value) => ({ value, label: words.lengths[value] }))}
          value={length}
          onChange={(value) => choose({ length: value })}
        />
        <Button icon={plusIcon} href="#/decks">
          {words.addDecks}
        </Button>
      </div>
      <section class="trivia-scores">
        <BestScores />
        <ScoreFiles offer="all" />
      </section>
    </SetupForm>
  );
}
