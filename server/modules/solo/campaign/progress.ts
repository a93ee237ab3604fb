import { eq } from 'drizzle-orm';
import { ENCOUNTERS, type Feat, nextEncounter } from '@/engine/solo';
import { unfinishedGames } from '@/server/modules/game';
import type { Queries, Transaction } from '@/server/platform/db';
import { feats } from './tables';

export interface CampaignProgress {
  feats: { encounter: string; feat: Feat; gameId: string | null }[];
  /** The ids of the encounters that have been won. */
  won: string[];
  /** An account has one encounter under way at most. */
  playing: { encounter: string | null; gameId: string } | null;
}

export function listFeats(db: Queries, accountId: string): Promise<CampaignProgress['feats']> {
  return db
    .select({ encounter: feats.encounter, feat: feats.feat, gameId: feats.gameId })
    .from(feats)
    .where(eq(feats.accountId, accountId))
    .orderBy(feats.doneAt, feats.encounter, feats.feat);
}

export async function progressOf(db: Queries, accountId: string): Promise<CampaignProgress> {
  const done = await listFeats(db, accountId);
  const game = (await unfinishedGames(db, accountId)).find(({ source }) => source === 'campaign');
  return {
    feats: done,
    won: done.filter(({ feat }) => feat === 'win').map(({ encounter }) => encounter),
    playing: game ? { encounter: game.sourceId, gameId: game.id } : null,
  };
}

interface NextStep {
  won: number;
  total: number;
  /** Null once the campaign is finished. */
  encounter: { id: string; name: string; chapter: string } | null;
  /** The game under way, in this encounter or an earlier one. */
  gameId: string | null;
}

/** Where someone stands, for pages that only point to the campaign. A visitor is at the start. */
export async function nextStep(db: Queries, accountId: string | undefined): Promise<NextStep> {
  const { won, playing } = accountId ? await progressOf(db, accountId) : { won: [], playing: null };
  const next = nextEncounter(won);
  return {
    won: won.length,
    total: ENCOUNTERS.length,
    encounter: next ? { id: next.id, name: next.name, chapter: next.chapter.name } : null,
    gameId: playing?.gameId ?? null,
  };
}

export async function eraseFeats(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(feats).where(eq(feats.accountId, accountId));
}
