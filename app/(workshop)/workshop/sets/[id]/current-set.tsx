'use client';

import { useQuery } from '@tanstack/react-query';
import { trpc } from '@/app/_kit/api/client';
import { useCurrent } from '@/app/(workshop)/_parts/use-current';
import type { MadeSet } from '@/engine/made';

export function CurrentSet({ id, name, cards }: MadeSet & { id: string }): null {
  const query = useQuery(trpc.workshop.set.queryOptions({ id }));
  useCurrent({ name, cards }, query, (set) => ({ name: set.name, cards: set.cards }));
  return null;
}
