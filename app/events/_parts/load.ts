import { cache } from 'react';
import { orNotFound, visit } from '@/app/_api/visit';
import type { EventReport } from '@/server/features/events';

export interface EventProps {
  params: Promise<{ id: string }>;
}

export const loadEvent = cache(async (id: string, key?: string): Promise<EventReport> =>
  orNotFound((await visit()).api.event.get({ id, key })),
);
