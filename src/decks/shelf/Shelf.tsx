import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isolated } from '../../i18n/isolate.ts';
import { useObservable } from '../../lib/useObservable.ts';
import { own } from '../../lib/records.ts';
import type { GameCard } from '../../match/card.ts';
import type { ScreenProps } from '../../match/screen.ts';
import { changeProfile } from '../../storage/profiles.ts';
import type { Profile } from '../../storage/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { playIcon } from '../../ui/icons.ts';
import { Card } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Toaster } from '../../ui/Toast.tsx';
import { AddCard } from '../import/AddCard.tsx';
import { DeckRow } from './DeckRow.tsx';
import pictures from '../decks.pictures.json';
import type { DeckListing } from '../decks.ts';
import { requestedDeck } from '../requested-deck.ts';
import { useImporter } from '../import/importer.ts';
import { lastSaved } from '../store.ts';
import { t } from '../text.ts';
import { UndoList } from './UndoList.tsx';
import { Unfinished } from './Unfinished.tsx';
import { UnusableFiles } from '../import/UnusableFiles.tsx';

/** Opens a game with this deck chosen. */
async function play(game: GameCard, player: Profile, deck: DeckListing): Promise<void> {
  await changeProfile(player.id, ({ choices }) => ({
    choices: { ...choices, [game.id]: { ...Object(own(choices, game.id)), deckId: deck.id } },
  }));
  requestedDeck.set(deck);
  location.assign(`#/${game.id}`);
}

export function Shelf({ player, cards, decks }: ScreenProps & { decks: DeckListing[] }): VNode {
  const game = cards.find(({ teaches, isRevision }) => teaches.includes('quiz') && !isRevision);
  const { id: savedId, keptBeside } = useObservable(lastSaved) ?? {};
  const saved = decks.find(({ id }) => id === savedId);
  const builtIn = decks.filter(({ isBuiltIn }) => isBuiltIn);
  const yours = decks.filter(({ isBuiltIn }) => !isBuiltIn);
  const unusable = useImporter(({ context }) => context.unusable);

  // News is at the top, and the buttons that caused it may be far below.
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    if (unusable.length > 0) scrollTo(0, 0);
  }, [unusable]);
  useLayoutEffect(() => () => lastSaved.set(null), []);

  const group = (title: string, members: DeckListing[]): VNode | false =>
    members.length > 0 && (
      <Card title={title}>
        <ul class="decks-list">
          {members.map((listing) => (
            <DeckRow
              key={listing.id}
              listing={listing}
              decks={decks}
              onPlay={game && (() => void play(game, player, listing))}
            />
          ))}
        </ul>
      </Card>
    );

  return (
    <>
      <div class="stack">
        {saved && (
          <Ready deck={saved}>
            {keptBeside !== undefined && (
              <p role="status">
                {t('shelf.keptBoth', { other: isolated(keptBeside), name: isolated(saved.category) })}
              </p>
            )}
            {game && (
              <Button kind="primary" icon={playIcon} onClick={() => void play(game, player, saved)}>
                {t('shelf.playIn', { game: game.title() })}
              </Button>
            )}
          </Ready>
        )}
        <UnusableFiles />
        <UndoList />
        <Unfinished />
        <AddCard />
      </div>
      <div class="stack">
        <Toaster lasting />
        {group(t('shelf.yours'), yours)}
        {group(t('shelf.builtIn'), builtIn)}
        {game && (
          <Button icon={playIcon} href={`#/${game.id}`}>
            {t('shelf.goTo', { game: game.title() })}
          </Button>
        )}
      </div>
    </>
  );
}

function Ready({ deck, children }: { deck: DeckListing; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section class="card decks-tinted">
      <div class="decks-opening">
        <Picture src={pictures.deck} />
        <h2 ref={heading} tabIndex={-1}>
          {t('shelf.ready', { name: isolated(deck.category), count: deck.size })}
        </h2>
      </div>
      {children}
    </section>
  );
}
