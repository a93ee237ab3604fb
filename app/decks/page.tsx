import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visitAfterChanges } from '../_api/visit';
import { Page } from '../_components/site';
import { ButtonLink } from '../_components/ui/button';
import { DeckActions, MyDecks, Recipes } from './deck-shelves';

export const metadata: Metadata = { title: 'Decks' };

export default async function DecksPage(): Promise<ReactNode> {
  const { viewer } = await visitAfterChanges('/decks');
  const signIn = (
    <ButtonLink href="/sign-in?next=/decks" variant="primary">
      Sign in to build your own
    </ButtonLink>
  );
  return (
    <Page
      title="Decks"
      description="Twenty cards: two of a name at most, and one of a legendary."
      actions={viewer ? <DeckActions /> : signIn}
    >
      <div className="flex flex-col gap-12">
        {viewer && <MyDecks />}
        <section>
          <h2 className="mb-4 font-display text-2xl font-bold text-parchment">Recipes</h2>
          <Recipes />
        </section>
      </div>
    </Page>
  );
}
