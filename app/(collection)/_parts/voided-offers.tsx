import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Notice } from '@/app/_kit/ui/states';

/** Warns of the open trade offers that giving up these copies would void. `by` is the offer that is being accepted. */
export function VoidedOffers({ leaving, by }: { leaving: { id: string }[]; by?: string }): ReactNode {
  const { data: trades } = useQuery(trpc.trade.list.queryOptions());
  const ids = new Set(leaving.map(({ id }) => id));
  const offers = trades?.open
    .filter(({ id, give }) => id !== by && give.some((copy) => ids.has(copy.id)))
    .map(({ mine, partner }) => (mine ? `your trade offer to ${partner}` : `${partner}’s trade offer`));
  if (!offers?.length) return null;
  return (
    <Notice tone="danger" className="wrap-anywhere">
      This voids {new Intl.ListFormat('en-GB').format(new Set(offers))}.
    </Notice>
  );
}
