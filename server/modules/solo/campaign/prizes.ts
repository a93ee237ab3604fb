import { ECONOMY } from '@/engine/collection';
import type { AchievementId } from '@/engine/honours';
import {
  CHAPTERS,
  type Encounter,
  type Feat,
  featsOf,
  findEncounter,
  VISITOR_ENCOUNTERS,
  type VisitorGame,
  HERO,
  isOpen,
  judgeVisitorGame,
} from '@/engine/solo';
import { award, lockActiveAccounts, refreshPages } from '@/server/modules/account';
import { giveDeck, mintBound, post } from '@/server/modules/collection';
import type { FinishedGame } from '@/server/modules/game';
import type { Database, Transaction } from '@/server/platform/db';
import { type CampaignProgress, progressOf } from './progress';
import { feats } from './tables';

const GOALS_OF_THE_HARD_WAY = 5;

function achievementsFor({ won, feats: done }: CampaignProgress): AchievementId[] {
  const hasBeaten = (chapter: number): boolean => won.some((id) => id === CHAPTERS.at(chapter)?.encounters.at(-1)?.id);
  const earned: AchievementId[] = [];
  if (hasBeaten(0)) earned.push('first-chapter');
  if (hasBeaten(-1)) earned.push('campaign');
  if (done.filter(({ feat }) => feat === 'goal').length >= GOALS_OF_THE_HARD_WAY) earned.push('five-goals');
  return earned;
}

/** Records and pays those of the feats that are new. The account must be locked. */
async function recordFeats(
  tx: Transaction,
  accountId: string,
  encounter: Encounter,
  done: Feat[],
  gameId: string | null,
): Promise<void> {
  for (const feat of done) {
    const row = { accountId, encounter: encounter.id, feat, gameId };
    const recorded = await tx.insert(feats).values(row).onConflictDoNothing().returning({ feat: feats.feat });
    if (recorded.length === 0) continue;
    const change =
      feat === 'win'
        ? { gained: await mintBound(tx, accountId, 'prize', encounter.prize) }
        : { boundDust: ECONOMY.goalDust };
    await post(
      tx,
      { accountId, kind: 'grant', source: 'campaign', requestId: `campaign ${encounter.id} ${feat}` },
      change,
    );
    if (feat === 'win' && encounter.boss) await giveDeck(tx, accountId, encounter.chapter.deck);
  }
  await award(tx, [accountId], achievementsFor(await progressOf(tx, accountId)), gameId ?? undefined);
}

/** An ending handler. */
export async function advanceCampaign(tx: Transaction, game: FinishedGame): Promise<void> {
  const encounter = game.terms.source === 'campaign' && findEncounter(game.terms.sourceId);
  const { accountId } = game.seats[HERO];
  if (encounter && accountId) await recordFeats(tx, accountId, encounter, featsOf(encounter, game), game.id);
}

/**
 * Verifies a visitor's wins by replaying them, and credits the account. `kept` lists the encounters that really were won,
 * and `paid` those of them that the account had not won before.
 */
export function claimVisitorWins(
  db: Database,
  accountId: string,
  games: (VisitorGame & { encounter: string })[],
): Promise<{ kept: string[]; paid: string[] }> {
  const judged = VISITOR_ENCOUNTERS.flatMap((encounter) => {
    const game = games.find((each) => each.encounter === encounter.id);
    return game ? { encounter, done: judgeVisitorGame(encounter, game) } : [];
  });
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const { won } = await progressOf(tx, accountId);
    const kept: string[] = [];
    for (const { encounter, done } of judged) {
      if (done.length === 0 || !isOpen(encounter, [...won, ...kept])) continue;
      await recordFeats(tx, accountId, encounter, done, null);
      kept.push(encounter.id);
    }
    refreshPages(tx, 'campaign', accountId);
    return { kept, paid: kept.filter((id) => !won.includes(id)) };
  });
}
