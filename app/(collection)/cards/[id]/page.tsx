import { Hammer } from 'lucide-react';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { cardLabel } from '@/app/_kit/card/card-label';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Keywords } from '@/app/_kit/card/keywords';
import { RarityMark } from '@/app/_kit/card/rarity-mark';
import { RulesText } from '@/app/_kit/card/rules-text';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { CURRENT_RULESET, type CardDefinition } from '@/engine';
import { Purse } from '../../_parts/purse';
import { capitalised } from '../../_parts/words';
import { Copies } from './copies';
import { Showcase } from './showcase';

interface Props {
  params: Promise<{ id: string }>;
}

async function cardIn({ params }: Props): Promise<CardDefinition> {
  return CURRENT_RULESET.findCard((await params).id) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const card = await cardIn(props);
  return { title: card.name, description: cardLabel(card) };
}

export default async function CardPage(props: Props): Promise<ReactNode> {
  const card = await cardIn(props);
  const { id, name, type, rarity, school, set, text, flavour } = card;
  const recipes = [...CURRENT_RULESET.archetypes, ...CURRENT_RULESET.starters].filter(({ cards }) =>
    cards.includes(id),
  );
  const description = (
    <>
      <RarityMark rarity={rarity} className="mr-1.5 inline size-4" />
      {capitalised(rarity)}{' '}
      {school ? (
        <Link href={`/cards?school=${school}`} className="link">
          {capitalised(school)}
        </Link>
      ) : (
        'neutral'
      )}{' '}
      {type} from{' '}
      <Link href={`/cards?set=${set}`} className="link">
        {CURRENT_RULESET.sets.find((each) => each.id === set)?.name}
      </Link>
    </>
  );
  return (
    <Page title={name} description={description} actions={<Purse />}>
      <div className="grid items-start gap-8 md:grid-cols-[22rem_1fr] md:gap-12">
        <Showcase card={id} />
        <div className="flex min-w-0 flex-col gap-5">
          <Panel className="flex flex-col gap-4">
            {text && (
              <p className="font-serif text-xl">
                <RulesText text={text} />
              </p>
            )}
            <p className="border-l-2 border-gold-deep pl-4 font-serif text-lg text-muted italic">{flavour}</p>
            <Keywords card={card} />
          </Panel>
          <Copies card={id} />
          <ButtonLink href={`/workshop/edit?from=${id}`} className="self-start">
            <Hammer aria-hidden /> Remake it in the workshop
          </ButtonLink>
          {recipes.length > 0 && (
            <Panel title="Decks that play it">
              <div className="flex flex-wrap gap-2">
                {recipes.map((recipe) => (
                  <ButtonLink key={recipe.id} href={sharedDeckPath(recipe)} size="sm">
                    {recipe.name}
                  </ButtonLink>
                ))}
                <ButtonLink href={`/decks?card=${id}#find`} size="sm" variant="ghost">
                  Players’ decks too
                </ButtonLink>
              </div>
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}
