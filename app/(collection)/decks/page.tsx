import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visitAfterChanges } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { DeckActions, MyDecks } from './deck-shelves';
import { Library } from './library';

const { deckSize, copyLimit } = CURRENT_RULESET;

export const metadata: Metadata = { title: 'Decks' };

export default async function DecksPage(): Promise<ReactNode> {
  const { viewer } = await visitAfterChanges('/decks');
  const signUp = (
    <ButtonLink href="/sign-up?next=/decks" variant="primary">
      Sign up to build your own
    </ButtonLink>
  );
  return (
    <Preload queries={['collection.get', 'deck.banned', 'deck.list', ['deck.browse', {}, 'paged']]}>
      <Page
        title="Decks"
        description={`${deckSize} cards: ${copyLimit.common} of a name at most, and ${copyLimit.legendary} of a legendary.`}
        actions={viewer ? <DeckActions /> : signUp}
      >
        <div className="flex flex-col gap-12">
          {viewer && <MyDecks />}
          <section id="find" className="scroll-mt-20">
            <div className="mb-4 flex items-center justify-between gap-3">
              <h2 className="font-display text-2xl font-bold text-parchment">Find a deck</h2>
              <ButtonLink href="/decks/matchups">Match-ups</ButtonLink>
            </div>
            <Library />
          </section>
        </div>
      </Page>
    </Preload>
  );
}
