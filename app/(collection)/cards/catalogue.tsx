'use client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf, trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Badge } from '@/app/_kit/ui/badge';
import { Link } from '@/app/_kit/ui/link';
import { Loading, Notice } from '@/app/_kit/ui/states';
import { CURRENT_RULESET, type CardId, type Finish } from '@/engine';
import { playableSet } from '@/engine/collection';
import { counted } from '@/engine/text';
import { CardGrid } from '../_parts/card-grid';
import { Completion } from '../_parts/completion';
import { DissolveButton } from '../_parts/dissolve-button';
import { SearchBar } from '../_parts/search-bar';
import { type OwnCollection, useCollection } from '../_parts/use-collection';

function Overview({ collection }: { collection: OwnCollection | undefined }): ReactNode {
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
