import { Hammer } from 'lucide-react';
import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Keywords } from '@/app/_kit/card/keywords';
import { RulesText } from '@/app/_kit/card/rules-text';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { ReportDialog } from '@/app/(account)/_parts/report-dialog';
import { SaveMenu, TryButton } from '@/app/(workshop)/_parts/card-actions';
import { CopyLink } from '@/app/(workshop)/_parts/copy-link';
import { editorPath, madeCardPath } from '@/app/(workshop)/_parts/paths';
import { Portrayed } from '@/app/(workshop)/_parts/portrayed';
import { previewOf } from '@/app/(workshop)/_parts/preview';
import { BalanceReport } from '@/app/(workshop)/_parts/report/balance-report';
import { definitionOf } from '@/engine/made';
import { Standing } from './standing';
import { Unsent } from './unsent';

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(async (id: string) => orNotFound((await visit()).api.workshop.card({ id })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { card, author } = await load((await params).id);
  return previewOf(`${card.name}, by ${author}`, cardLabel(definitionOf(card)), card);
}

export default async function MadeCardPage({ params }: Props): Promise<ReactNode> {
  const { card, author, credit, mine, whyPrivate } = await load((await params).id);
  const definition = definitionOf(card);
  const source = credit?.id ? (
    <Link href={madeCardPath(credit.id)} className="link">
      {credit.name}
    </Link>
  ) : (
    credit?.name
  );
  const byline = (
    <>
      Made by <PlayerName name={author} />
      {credit && (
        <>
          , from {source} by <PlayerName name={credit.author} />
        </>
      )}
      .
    </>
  );
  return (
    <Page title={card.name} description={byline}>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-4 md:grid-cols-[22rem_1fr]">
        <div className="mx-auto w-full max-w-88">
          <Portrayed card={card} />
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          {mine && <Unsent id={card.id} />}
          {whyPrivate && <Notice>{whyPrivate}</Notice>}
          <Panel className="flex flex-col gap-4 wrap-anywhere">
            <p className="font-serif text-xl empty:hidden">{definition.text && <RulesText text={definition.text} />}</p>
            <p className="border-l-2 border-gold-deep pl-4 font-serif text-lg text-muted italic empty:hidden">
              {card.flavour}
            </p>
            <Keywords card={definition} />
            <div className="flex flex-wrap items-center gap-2">
              <TryButton card={card} />
              <ButtonLink href={mine ? editorPath(card.id) : `/workshop/edit?from=${card.id}`}>
                <Hammer aria-hidden /> {mine ? 'Edit' : 'Remix'}
              </ButtonLink>
              {!whyPrivate && <CopyLink />}
              <SaveMenu cards={[card]} />
              {(await visit()).viewer && !mine && (
                <ReportDialog title="Report this card" complaint={{ reason: 'card', cardId: card.id }} />
              )}
            </div>
            <Standing card={card} />
          </Panel>
          <BalanceReport card={card} />
        </div>
      </div>
    </Page>
  );
}
