import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { type Outputs, trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { useStored } from '@/app/_kit/storage/stored';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { type MadeCard, madeCardSchema } from '@/engine/made';
import { keptCards } from './kept-cards';

export interface WorkshopCard {
  /** As the visitor last left it. */
  card: MadeCard;
  /** What the server holds of it, if anything. */
  saved?: Outputs['workshop']['cards'][number];
  /** Whether the browser keeps something of it that the server lacks. */
  unsent: boolean;
}

/**
 * The visitor's cards, newest first. Undefined until known. A page that only lists them may begin `early`, with those
 * that the server holds.
 */
export function useOwnCards({ early = false } = {}): {
  data: WorkshopCard[] | undefined;
  error: unknown;
  refetch: () => unknown;
} {
  const signedIn = useViewer() !== null;
  const { data, error, refetch } = useQuery(trpc.workshop.cards.queryOptions(undefined, { enabled: signedIn }));
  const kept = useStored(keptCards);
  const cards = useMemo(() => {
    const unsent = kept?.flatMap(({ card }) => madeCardSchema.safeParse(card).data ?? []) ?? [];
    const unsaved = unsent.filter(({ id }) => !data?.some(({ card }) => card.id === id));
    return [
      ...unsaved.map((card) => ({ card, unsent: true })),
      ...(data ?? []).map((saved) => {
        const edited = unsent.find(({ id }) => id === saved.card.id);
        return { card: edited ?? saved.card, saved, unsent: edited !== undefined };
      }),
    ];
  }, [kept, data]);
  const known = (useHydrated() || (early && signedIn)) && (!signedIn || data !== undefined);
  return { data: known ? cards : undefined, error, refetch };
}
