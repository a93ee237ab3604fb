'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Loaded } from '@/app/_kit/ui/loaded';
import { useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { LeadCard } from '@/app/(lobby)/_parts/lead-card';
import type { FormatId } from '@/engine/collection';
import { PlayRival } from './play-rival';

interface NextRivalProps {
  /** The format that the page's choice of deck is for. */
  format: FormatId;
  /** Adds a link to the whole ladder. */
  more?: boolean;
}

/** The game on the ladder that is under way, or else the rival nearest to the player's rating. */
export function NextRival({ format, more }: NextRivalProps): ReactNode {
  const standing = useQuery(trpc.ladder.standing.queryOptions());
  const { deckId, decks } = useDeckChoice(format);
  const deck = decks?.find(({ id }) => id === deckId);
  return (
    <Loaded query={standing}>
      {({ rival, gameId }) => (
        <LeadCard
          picture={<CharacterPortrait id={rival.id} className="size-full" />}
          eyebrow={`${gameId ? 'Your game waits' : 'Your next rival'} · Bot · ${rival.rating}`}
          title={rival.name}
          text={rival.about}
        >
          {gameId ? (
            <ButtonLink href={`/game/${gameId}`} variant="primary" size="lg">
              Go on with the game
            </ButtonLink>
          ) : (
            <PlayRival id={rival.id} deckId={deckId} variant="primary" size="lg">
              Play this rival
            </PlayRival>
          )}
          {deck && !gameId && (
            <p className="text-sm text-muted">
              With <span translate="no">{deck.name}</span>
              {!deck.playable.standard && ', for no gold until it is ready for the queues'}
            </p>
          )}
          {more && (
            <Link href="/ladder" className="link text-sm">
              See the whole ladder
            </Link>
          )}
        </LeadCard>
      )}
    </Loaded>
  );
}
