import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { Purse } from '@/app/(collection)/_parts/purse';
import { PlayAgainst } from '@/app/(lobby)/_parts/play-against';
import { BUILT_IN_DECKS, deckCode, LONGEST_DECK_NAME, readDeckCode } from '@/engine/collection';
import { printable } from '@/engine/text';
import { RecordLine } from '../../_parts/record-line';
import { Guide } from './guide';
import { Publications } from './publications';
import { SharedDeck } from './shared-deck';

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<{ name?: string | string[] }>;
}

async function nameIn({ params, searchParams }: Props): Promise<string> {
  const [{ code }, { name }] = await Promise.all([params, searchParams]);
  const given = typeof name === 'string' && printable(name, LONGEST_DECK_NAME);
  return given || (BUILT_IN_DECKS.get(code)?.name ?? 'Shared deck');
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
  const recipe = BUILT_IN_DECKS.get(code);
  return (
    <Page title={name} actions={<Purse />} width="wide">
      {recipe && <Guide recipe={recipe} />}
      <SharedDeck name={name} cards={cards} sorcerer={sorcerer} against={<PlayAgainst code={code} />}>
        {listed[0] && <RecordLine record={listed[0].record} />}
        <Publications decks={listed} />
      </SharedDeck>
    </Page>
  );
}
