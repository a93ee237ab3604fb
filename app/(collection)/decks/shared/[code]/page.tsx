import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { Purse } from '@/app/(collection)/_parts/purse';
import { PlayAgainst } from '@/app/(lobby)/_parts/play-against';
import { CURRENT_RULESET } from '@/engine';
import { recipesOf } from '@/engine/bot/decks';
import { deckCode, LONGEST_DECK_NAME, readDeckCode } from '@/engine/collection';
import { printable } from '@/engine/text';
import { RecordLine } from '../../_parts/record-line';
import { Guide } from './guide';
import { Publications } from './publications';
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
  if (!reading.ok) {
    return (
      <Page title={name}>
        <Empty title="This link does not open a deck" action={<ButtonLink href="/decks">See other decks</ButtonLink>}>
          {reading.message}
        </Empty>
      </Page>
    );
  }
  const { cards, sorcerer } = reading;
  const listed = await (await visit()).api.deck.withCode({ code: deckCode(cards, sorcerer) });
  const recipe = recipesOf(CURRENT_RULESET).find((each) => deckCode(each.cards) === code);
  return (
    <Page title={name} actions={<Purse />} width="wide">
      {recipe && <Guide recipe={recipe} />}
      <SharedDeck name={name} cards={cards} sorcerer={sorcerer} against={<PlayAgainst code={code} name={name} />}>
        {listed[0] && <RecordLine record={listed[0].record} />}
        <Publications decks={listed} />
      </SharedDeck>
    </Page>
  );
}
