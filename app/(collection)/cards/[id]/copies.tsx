'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Badge } from '@/app/_kit/ui/badge';
import { Link } from '@/app/_kit/ui/link';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { CURRENT_RULESET, type CardId } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import type { OwnedCopy } from '@/server/modules/collection';
import { CraftButton } from '../../_parts/craft-button';
import { DissolveButton } from '../../_parts/dissolve-button';
import { useCollection } from '../../_parts/use-collection';
import { printOf, provenanceOf } from '../../_parts/words';

function CopyRow({ copy }: { copy: OwnedCopy }): ReactNode {
  const print = printOf(copy);
  return (
    <li className="flex items-center gap-3 border-t border-line/70 py-2.5 last:pb-0">
      <div className="min-w-0 grow">
        <p className="flex items-center gap-2 font-semibold">
          {print}
          {copy.bound && <Badge>{copy.origin === 'starter' ? 'Starter' : 'Bound'}</Badge>}
        </p>
        <p className="text-xs text-muted">{provenanceOf(copy)}</p>
        {copy.refunded && (
          <p className="text-xs text-dust">
            This card has been{' '}
            <Link href="/changes" className="link">
              weakened
            </Link>
            , so this copy dissolves for its full crafting cost, {copy.worth} dust.
          </p>
        )}
      </div>
      {copy.origin !== 'starter' && (
        <DissolveButton copies={[copy]} what={print} size="sm" aria-label={`Dissolve ${print}`}>
          Dissolve
        </DissolveButton>
      )}
    </li>
  );
}

export function Copies({ card: id }: { card: CardId }): ReactNode {
  const enabled = useViewer() !== null;
  const { data: collection } = useCollection();
  const copies = useQuery(trpc.collection.copies.queryOptions({ card: id }, { enabled }));
  if (!enabled) {
    return (
      <Panel title="Collect it">
        <p className="text-sm text-muted">
          Find it in a pack, or craft it for {ECONOMY.craftCost[CURRENT_RULESET.card(id).rarity]} dust.{' '}
          <Link href="/sign-up" className="link">
            Sign up
          </Link>{' '}
          for a starter deck and {ECONOMY.welcomePacks} packs.
        </p>
      </Panel>
    );
  }
  return (
    <Panel
      title="Your copies"
      actions={collection && <CraftButton cards={[id]} collection={collection} label="Craft" />}
    >
      <Loaded query={copies}>
        {(owned) =>
          owned.length === 0 ? (
            <p className="text-sm text-muted">None yet. Open packs, trade for it, or craft it from dust.</p>
          ) : (
            <ul aria-label="Your copies">
              {owned.map((copy) => (
                <CopyRow key={copy.id} copy={copy} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
