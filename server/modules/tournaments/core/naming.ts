import { sql } from 'drizzle-orm';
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

export type EntrantNames = { id: string; name: string; hasProfile: boolean; isPrivate: boolean }[];

export async function readNames(db: Queries, { organiserId, entries }: StoredTournament): Promise<EntrantNames> {
  const hasProfile = sql<boolean>`${accounts.status} = 'active'`;
  return db
    .select({ id: accounts.id, name: accounts.name, hasProfile, isPrivate: accounts.privateHistory })
    .from(accounts)
    .where(
      sql`${accounts.id} = any(${sql.param([organiserId, ...entries.map(({ accountId }) => accountId)])}::uuid[])`,
    );
}

/** Readers with the same clearance are told the same names. An account's id stands for the public names and its own. */
export type Clearance = 'organiser' | 'paired' | 'public' | (string & {});

/**
 * A private player is named to the organiser, and to those who have been paired in the tournament. Entering is not
 * enough: anyone can enter and leave again, while a pairing stays in the standings for good.
 */
export function clearanceOf(
  tournament: StoredTournament,
  names: EntrantNames,
  readerId: string | undefined,
): Clearance {
  if (readerId === tournament.organiserId) return 'organiser';
  const own = entryOf(tournament, readerId);
  if (own && tournament.matches.some(({ players }) => players.includes(own.player))) return 'paired';
  return names.find(({ id, isPrivate }) => id === readerId && isPrivate)?.id ?? 'public';
}

export async function readNaming(
  db: Queries,
  tournament: StoredTournament,
  readerId: string | undefined,
): Promise<Naming> {
  const names = await readNames(db, tournament);
  return namingFor(tournament, names, clearanceOf(tournament, names, readerId));
}

export function namingFor(
  { entries, organiserId }: StoredTournament,
  names: EntrantNames,
  clearance: Clearance,
): Naming {
  const known = names.filter(({ id, isPrivate }) => !isPrivate || ['organiser', 'paired', id].includes(clearance));
  const byAccount = new Map(known.map(({ id, name, hasProfile }) => [id, { name, hasProfile }]));
  const byNumber = new Map(entries.map(({ player, accountId }) => [player, byAccount.get(accountId)]));
  const unnamed = { name: ANONYMOUS, hasProfile: false };
  return {
    organiser: byAccount.get(organiserId) ?? unnamed,
    player: (player) => byNumber.get(player) ?? unnamed,
    isHidden: (player) => !byNumber.get(player),
  };
}
