import { inArray } from 'drizzle-orm';
import type { PlayerNumber } from '@/engine/tournaments';
import { accounts, ANONYMOUS } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { entryOf, type StoredTournament } from './store';

export interface EntrantName {
  name: string;
  /** Whether `name` leads to a profile. */
  hasProfile: boolean;
}

export interface Naming {
  organiser: EntrantName;
  player(player: PlayerNumber): EntrantName;
  /** Whether the reader may not be told who this is, nor see their deck. */
  isHidden(player: PlayerNumber): boolean;
}

/**
 * A private player is named to the organiser, and to those who have been paired in the tournament. Entering is not
 * enough: anyone can enter and leave again, while a pairing stays in the standings for good.
 */
export async function namingFor(
  db: Queries,
  tournament: StoredTournament,
  readerId: string | undefined,
): Promise<Naming> {
  const { entries, organiserId, matches } = tournament;
  const own = entryOf(tournament, readerId);
  const playing = own && matches.some(({ players }) => players.includes(own.player));
  const rows = await db
    .select({ id: accounts.id, name: accounts.name, status: accounts.status, isPrivate: accounts.privateHistory })
    .from(accounts)
    .where(inArray(accounts.id, [organiserId, ...entries.map(({ accountId }) => accountId)]));
  const known = rows.filter(
    ({ id, isPrivate }) => !isPrivate || playing || readerId === organiserId || readerId === id,
  );
  const byAccount = new Map(known.map(({ id, name, status }) => [id, { name, hasProfile: status === 'active' }]));
  const byNumber = new Map(entries.map(({ player, accountId }) => [player, byAccount.get(accountId)]));
  const unnamed = { name: ANONYMOUS, hasProfile: false };
  return {
    organiser: byAccount.get(organiserId) ?? unnamed,
    player: (player) => byNumber.get(player) ?? unnamed,
    isHidden: (player) => !byNumber.get(player),
  };
}
