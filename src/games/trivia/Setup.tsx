import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { at, replaceAt } from '../../../machines/shared/list.ts';
import type { Level } from '../../../machines/trivia/draw.ts';
import { LENGTHS, MAX_SEATS, shareOf, type TriviaOptions } from '../../../machines/trivia/rules.ts';
import { listDecks } from '../../decks/decks.ts';
import { requestedDeck } from '../../decks/requested-deck.ts';
import { isolated } from '../../i18n/isolate.ts';
import { useObservable } from '../../lib/useObservable.ts';
import type { SetupProps } from '../../match/game.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { named } from '../../match/seating.ts';
import { SetupForm, StartsAtOnce } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { useStored } from '../../storage/useStored.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { plusIcon } from '../../ui/icons.ts';
import { lazy, optional } from '../../ui/lazy.tsx';
import { CHOICES_BY_AGE, choicesSchema, inMenuOrder, OPPONENTS, seatsFrom } from './choices.ts';
import { DeckMenu } from './DeckMenu.tsx';
import { LevelChips } from './LevelChips.tsx';
import { contestantIn, profileIn, rememberLevel, usualLevelOf } from './levels.ts';
import { planRound } from './plan.ts';
import { BestScores } from './scores/BestScores.tsx';
import { linkTrouble } from './scores/link.ts';
import { useLinkedFile } from './scores/useLinkedFile.ts';
import { t } from './text.ts';

const ExtraSeats = lazy(async () => (await import('./later/ExtraSeats.tsx')).ExtraSeats);
const ScoreFiles = optional(async () => (await import('./scores/ScoreFiles.tsx')).ScoreFiles);

export function Setup({ player, problem, start }: SetupProps<TriviaOptions>): VNode | null {
  const [remembered, choose] = useChoices(player, 'trivia', choicesSchema, CHOICES_BY_AGE);
  // By profile, and shown without waiting for the write.
  const [pickedLevels, setPickedLevels] = useState(new Map<string, Level>());
  const listed = useStored(['decks'], listDecks, []);
  const [typingError, setTypingError] = useState<string>();
  // A problem is with the deck that was tried, so picking another puts it away.
  const [triedId, setTriedId] = useState<string>();
  const [isUnfolded, setIsUnfolded] = useState(false);
  const hasLinkTrouble = useObservable(linkTrouble) !== null;
  const isUnseen = useContext(StartsAtOnce);
  const [isRequested] = useState(requestedDeck.get()?.startsAtOnce ?? false);
  useLinkedFile();
  useLayoutEffect(() => requestedDeck.set(null), []);

  // A setup that nobody sees seats nobody extra.
  const choices = isUnseen && triedId === undefined ? { ...remembered, extras: [] } : remembered;
  const { deckId, length, opponent, friendId, guestLevels } = choices;
  const decks = listed && inMenuOrder(listed, player);
  const chosen = decks?.find(({ id }) => id === deckId) ?? decks?.[0];
  if (!decks || !chosen) return null;

  const seats = seatsFrom(player, choices);
  const levels = seats.map((seat, place) => {
    const profile = profileIn(seat);
    return profile ? (pickedLevels.get(profile.id) ?? usualLevelOf(profile)) : (guestLevels[place] ?? 'all');
  });
  const contestants = seats.map((seat, place) => contestantIn(seat, at(levels, place)));

  function pickLevel(place: number, level: Level): void {
    const { profileId } = at(seats, place);
    if (profileId === null) return choose({ guestLevels: replaceAt(levels, place, level) });
    setPickedLevels(new Map(pickedLevels).set(profileId, level));
    rememberLevel(profileId, level);
  }

  const begin = (): void => {
    setTypingError(undefined);
    setTriedId(chosen.id);
    start(() => planRound(chosen.id, length, contestants), seats);
  };

  // How many are left for a child who is spared level 3 is not known until the deck is open.
  const isSpared = chosen.levels.includes(3) && contestants.some(({ isUnderFive }) => isUnderFive);
  const summary = t(
    isSpared ? 'setup.chosen.easier' : seats.length > 1 ? 'setup.chosen.each' : 'setup.chosen',
    {
      deck: isolated(chosen.category),
      count: shareOf(length, chosen.size, seats.length),
    },
  );

  const form = (
    <SetupForm
      class="trivia-setup"
      summary={summary}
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
      <div class="trivia-choices">
        <OpponentChips among={OPPONENTS} value={opponent} onChange={(value) => choose({ opponent: value })} />
        {opponent === 'friend' && (
          <>
            <FriendChips player={player} value={friendId} onChange={(id) => choose({ friendId: id })} />
            <ExtraSeats
              player={player}
              seats={seats}
              maxSeats={MAX_SEATS}
              onChange={(extras) => choose({ extras })}
            />
          </>
        )}
        <Chips
          class="trivia-lengths"
          legend={t('setup.length')}
          hide="legend"
          chips={LENGTHS.map((value) => ({ value, label: t(`setup.length.${value}`) }))}
          value={length}
          onChange={(value) => choose({ length: value })}
        />
      </div>
      {chosen.levels.length > 1 && (
        <div class="trivia-choices">
          {named(seats).map((seat, place) => (
            <LevelChips
              seat={seat}
              contestant={at(contestants, place)}
              onChange={(level) => pickLevel(place, level)}
            />
          ))}
        </div>
      )}
      <section class="trivia-scores">
        <BestScores />
        <details
          open={hasLinkTrouble || isUnfolded}
          onToggle={({ currentTarget }) => setIsUnfolded(currentTarget.open)}
        >
          <summary>{t('setup.more')}</summary>
          <div class="stack">
            <Button icon={plusIcon} href="#/decks">
              {t('setup.addDecks')}
            </Button>
            {isUnfolded && <ScoreFiles offer={player.age === 'under-5' ? 'save' : 'all'} />}
          </div>
        </details>
      </section>
    </SetupForm>
  );
  return <StartsAtOnce value={isUnseen || isRequested}>{form}</StartsAtOnce>;
}
