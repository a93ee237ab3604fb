import { and, inArray, isNotNull } from 'drizzle-orm';
import type { PlayerNumber } from '@/engine/tournaments';
import type { Presence } from '@/server/modules/account';
import { engagements } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import type { StoredTournament } from './store';

/** Those who could not begin a game now: they are in one, or came late and are still building. */
export async function busyPlayers(db: Queries, { entries }: StoredTournament): Promise<PlayerNumber[]> {
  const accountIds = entries.map(({ accountId }) => accountId);
  const rows = await db
    .select({ id: engagements.accountId })
    .from(engagements)
    .where(and(inArray(engagements.accountId, accountIds), isNotNull(engagements.gameId)));
  const playing = new Set(rows.map(({ id }) => id));
  return entries.filter(({ accountId, ready }) => playing.has(accountId) || !ready).map(({ player }) => player);
}

/** Those who are not on the site. */
export function awayPlayers(presence: Presence, { entries }: StoredTournament): PlayerNumber[] {
  return entries.filter(({ accountId }) => !presence.isPresent(accountId)).map(({ player }) => player);
}
