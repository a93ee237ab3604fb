'use client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { CURRENT_RULESET, type CardId, type Finish } from '@/engine';
import { playableSet } from '@/engine/collection';
import { counted } from '@/engine/text';
import { messageOf, trpc } from '../_api/client';
import { useViewer } from '../_api/viewer';
import { Card } from '../_components/card/card';
import { cardLabel } from '../_components/card/card-label';
import { CardGrid } from '../_components/collection/card-grid';
import { Completion } from '../_components/collection/completion';
import { DissolveButton } from '../_components/collection/dissolve-button';
import { SearchBar } from '../_components/collection/search-bar';
import { type Collection, useCollection } from '../_components/collection/use-collection';
import { Badge } from '../_components/ui/badge';
import { Link } from '../_components/ui/link';
import { Loading, Notice } from '../_components/ui/states';

function Overview({ collection }: { collection: Collection | undefined }): ReactNode {
  const { data: spares = [] } = useQuery(trpc.collection.spares.queryOptions());
  const what = counted(spares.length, 'spare');
  return (
    <div className="mb-5 flex min-h-10 flex-wrap items-center gap-x-6 gap-y-3">
      {CURRENT_RULESET.sets.map((set) => (
        <Completion key={set.id} set={set} owned={collection?.owned ?? new Map()} />
      ))}
      {spares.length > 0 && (
        <DissolveButton copies={spares} what={what}>
          <Sparkles aria-hidden className="text-dust" /> Dissolve {what}
        </DissolveButton>
      )}
    </div>
  );
}

/** `count` is undefined for a guest. */
function Entry({ card, finish, count }: { card: CardId; finish: Finish; count: number | undefined }): ReactNode {
  const definition = CURRENT_RULESET.card(card);
  return (
    <Link href={`/cards/${card}`} className="group block rounded-xl text-center">
      <span className="sr-only">{cardLabel(definition, finish)}</span>
      <span aria-hidden>
        <Card
          card={definition}
          finish={finish}
          className={clsx(
            'transition duration-200 group-hover:scale-103 group-hover:filter-none',
            count === 0 && 'brightness-70 saturate-30',
          )}
        />
      </span>
      {count !== undefined && (
        <Badge tone={count >= playableSet(card) ? 'gold' : 'neutral'} className="mt-2">
          {count === 0 ? 'Not owned' : `${count} owned`}
        </Badge>
      )}
    </Link>
  );
}

export function Catalogue(): ReactNode {
  const signedIn = useViewer() !== null;
  const { data: collection, error } = useCollection();
  return (
    <>
      {Boolean(error) && (
        <Notice tone="danger" className="mb-4">
          Your collection did not load. {messageOf(error)}
        </Notice>
      )}
      {signedIn && <Overview collection={collection} />}
      <SearchBar signedIn={signedIn} />
      {signedIn && !collection && !error ? (
        <Loading label="Fetching your collection" />
      ) : (
        <CardGrid collection={collection}>
          {({ id }, finish) => (
            <Entry card={id} finish={finish} count={collection && (collection.owned.get(id) ?? 0)} />
          )}
        </CardGrid>
      )}
    </>
  );
}
