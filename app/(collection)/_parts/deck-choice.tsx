'use client';

import { useQuery } from '@tanstack/react-query';
import { parseAsString } from 'nuqs';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { type Outputs, trpc } from '@/app/_kit/api/client';
import { usePlayer, useViewer } from '@/app/_kit/api/viewer';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { Field, Select } from '@/app/_kit/ui/field';
import { Link } from '@/app/_kit/ui/link';
import { useAddress } from '@/app/_kit/ui/use-address';
import { recipesOf } from '@/engine/bot/decks';
import { type FormatId, FORMATS } from '@/engine/collection';
import { ReadyMade } from './ready-made';

const ADDRESS = { deck: parseAsString };
const lastDeck = stored('sorcery.deck', z.string());

export interface DeckChoice {
  decks: Outputs['deck']['list'] | undefined;
  format: FormatId;
  /** Undefined while loading, or if no deck fits the format. */
  deckId: string | undefined;
  choose(deckId: string): void;
}

/** The deck to play with: the one in the address or chosen last, or else the first that the format allows. */
export function useDeckChoice(format: FormatId): DeckChoice {
  const { data: decks } = useQuery(trpc.deck.list.queryOptions(undefined, { enabled: usePlayer() !== null }));
  const [{ deck: picked }, setAddress] = useAddress(ADDRESS);
  const last = useStored(lastDeck);
  const chosen = picked ?? last;
  const playable = decks?.filter((deck) => deck.playable[format]);
  return {
    decks,
    format,
    deckId: (playable?.find(({ id }) => id === chosen) ?? playable?.[0])?.id,
    choose(deckId) {
      lastDeck.set(deckId);
      if (picked) setAddress({ deck: null });
    },
  };
}

export function DeckField({ choice: { decks, format, deckId, choose } }: { choice: DeckChoice }): ReactNode {
  const hint = decks && !deckId && (
    <>
      None of your decks is ready for {FORMATS[format].name}.{' '}
      <Link href="/decks" className="link">
        Finish one
      </Link>
      .
    </>
  );
  const saved = new Set(decks?.map(({ cards }) => cards.join()));
  const isMember = useViewer() !== null;
  const recipes =
    FORMATS[format].needsCopies || !isMember
      ? []
      : recipesOf(FORMATS[format]).filter(({ cards }) => !saved.has(cards.join()));
  return (
    <div className="flex flex-col gap-1.5">
      <Field label="Your deck" hint={hint}>
        <Select value={deckId ?? ''} disabled={!deckId} onChange={(event) => choose(event.target.value)}>
          {!deckId && <option value="">{decks ? 'No deck' : 'Loading…'}</option>}
          {decks?.map(({ id, name, playable, banned }) => (
            <option key={id} value={id} disabled={!playable[format]}>
              {name}
              {playable[format]
                ? ''
                : format === 'standard' && banned.length > 0
                  ? ' (holds a banned card)'
                  : ' (not ready)'}
            </option>
          ))}
        </Select>
      </Field>
      {decks && recipes.length > 0 && <ReadyMade recipes={recipes} needed={!deckId} onSaved={choose} />}
    </div>
  );
}
