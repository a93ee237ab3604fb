import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { Purse } from '@/app/(collection)/_parts/purse';
import { CURRENT_RULESET } from '@/engine';
import { deckCode, LONGEST_DECK_NAME, readDeckCode } from '@/engine/collection';
import { printable } from '@/engine/text';
import { SharedDeck } from './shared-deck';

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<{ name?: string | string[] }>;
}

async function nameIn({ searchParams }: Props): Promise<string> {
  const { name } = await searchParams;
  return (typeof name === 'string' && printable(name, LONGEST_DECK_NAME)) || 'Shared deck';
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: await nameIn(props) };
}

export default async function SharedDeckPage(props: Props): Promise<ReactNode> {
  const [{ code }, name] = await Promise.all([props.params, nameIn(props)]);
  const reading = readDeckCode(code);
  const recipe = [...CURRENT_RULESET.archetypes, ...CURRENT_RULESET.starters].find(
    ({ cards }) => deckCode(cards) === code,
  );
  return (
    <Page title={name} description={recipe?.description} actions={<Purse />} width="wide">
      {reading.ok ? (
        <SharedDeck name={name} cards={reading.cards} sorcerer={reading.sorcerer} />
      ) : (
        <Empty title="This link does not open a deck" action={<ButtonLink href="/decks">See other decks</ButtonLink>}>
          {reading.message}
        </Empty>
      )}
    </Page>
  );
}
