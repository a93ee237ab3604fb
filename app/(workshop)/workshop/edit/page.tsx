import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { ILLUSTRATIONS } from '@/app/_kit/art/illustrations';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { isMade, type MadeCard, madeId, PLAIN_ART } from '@/engine/made';
import type { CardContents } from '../../_parts/kept-cards';
import { OpenCard } from './open-card';

export const metadata: Metadata = { title: 'Make a card' };

const BLANK: MadeCard = {
  type: 'minion',
  id: madeId(0),
  name: 'New Card',
  rarity: 'common',
  cost: 2,
  flavour: '',
  art: PLAIN_ART,
  attack: 2,
  defence: 2,
};

async function startFrom(id: string | undefined): Promise<CardContents> {
  if (id === undefined) return { card: BLANK };
  if (isMade(id)) return { card: (await orNotFound((await visit()).api.workshop.card({ id }))).card, remixOf: id };
  const { spec } = CURRENT_RULESET.findCard(id) ?? notFound();
  return { card: { ...spec, art: ILLUSTRATIONS[spec.id] ?? PLAIN_ART } };
}

export default async function EditorPage({
  searchParams,
}: {
  searchParams: Promise<{ from?: string | string[] }>;
}): Promise<ReactNode> {
  return (
    <Page title="Make a card">
      <OpenCard start={await startFrom((await searchParams).from?.toString())} />
    </Page>
  );
}
