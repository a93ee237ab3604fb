import type { Database } from '../../platform/db';
import { playerNamed, type Viewer } from '../accounts';
import { blockedNames } from '../blocks';
import { listFeats } from '../campaign';
import { exportChallenges } from '../challenges';
import { exportCollection } from '../collection';
import { exportDecks } from '../decks';
import { exportEvents } from '../events';
import { exportHistory } from '../history';
import { listNotices } from '../inbox';
import { exportPuzzles } from '../puzzles';
import { standingOf } from '../ratings';
import { exportQuests, exportRewards } from '../rewards';
import { exportRuns } from '../runs';
import { exportTrades } from '../trades';

/** All that the site keeps about an account, but for its password and recovery code. */
export async function exportAccount(db: Database, { id, name }: Viewer): Promise<Record<string, unknown>> {
  const { createdAt, privateHistory } = await playerNamed(db, name);
  const { rating, provisional, games } = await standingOf(db, id);
  return {
    format: 'sorcery-account',
    version: 1,
    account: { name, createdAt: createdAt.toISOString(), privateHistory },
    rating: { rating, provisional, games },
    blocked: await blockedNames(db, id),
    collection: await exportCollection(db, id),
    decks: await exportDecks(db, id),
    trades: await exportTrades(db, id),
    games: await exportHistory(db, id),
    challenges: await exportChallenges(db, id),
    puzzles: await exportPuzzles(db, id),
    campaign: await listFeats(db, id),
    runs: await exportRuns(db, id),
    quests: await exportQuests(db, id),
    rewards: await exportRewards(db, id),
    events: await exportEvents(db, id),
    notices: await listNotices(db, id),
  };
}
