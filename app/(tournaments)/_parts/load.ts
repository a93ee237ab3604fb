import { cache } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import type { TournamentReport } from '@/server/modules/tournaments';

export interface TournamentProps {
  params: Promise<{ id: string }>;
}

export const loadTournament = cache(async (id: string, key?: string): Promise<TournamentReport> =>
  orNotFound((await visit()).api.event.get({ id, key })),
);
