import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, signedInVisit } from '@/app/_kit/api/visit';
import { Shell } from '@/app/_site';
import { BuilderLoader } from './builder';

export const metadata: Metadata = { title: 'Deck builder' };

export default async function DeckPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { api } = await signedInVisit(`/decks/${id}`);
  // Only to answer 404. The builder loads the deck itself, since the back button shows this page from a cache.
  await orNotFound(api.deck.get({ id }));
  return (
    <Shell>
      <h1 className="sr-only">Deck builder</h1>
      <BuilderLoader id={id} />
    </Shell>
  );
}
