import type { Database } from '../../platform/db';
import { looksOf, playerWithId, roleOf } from '../accounts';
import { achievementsOf } from '../achievements';
import { blockedNames } from '../blocks';
import { listFeats } from '../campaign';
import { exportChallenges } from '../challenges';
import { exportCollection } from '../collection';
import { exportDecks } from '../decks';
import { exportEvents } from '../events';
import { tiesOf } from '../friends';
import type { RatingPool } from '../games';
import { exportHistory } from '../history';
import { listNotices } from '../inbox';
import { exportModeration } from '../moderation';
import { exportSubscriptions } from '../push';
import { exportPuzzles } from '../puzzles';
import { type Standing, standingOf } from '../ratings';
import { exportQuests, exportRewards } from '../rewards';
import { exportRuns } from '../runs';
import { exportSeasonGames, seasonsOf } from '../seasons';
import { exportTrades } from '../trades';
import { exportWorkshop } from '../workshop';
import { exportPlayed, type Played } from './export-played';

/** All that the site keeps about an account, but for its password and recovery code, and any later parts of `played`. */
export async function exportAccount(db: Database, id: string): Promise<Played & Record<string, unknown>> {
  const { name, createdAt, privateHistory } = await playerWithId(db, id);
  async function ratingIn(pool: RatingPool): Promise<Standing> {
    const { rating, provisional, games } = await standingOf(db, id, pool);
    return { rating, provisional, games };
  }
  return {
    format: 'sorcery-account',
    version: 1,
    account: { name, createdAt: createdAt.toISOString(), privateHistory },
    role: await roleOf(db, id),
    looks: await looksOf(db, id),
    rating: await ratingIn('live'),
    ratingByDays: await ratingIn('days'),
    seasons: await seasonsOf(db, id),
    seasonGames: await exportSeasonGames(db, id),
    achievements: await achievementsOf(db, id),
    friends: await tiesOf(db, id),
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
    workshop: await exportWorkshop(db, id),
    notices: await listNotices(db, id),
    pushSubscriptions: await exportSubscriptions(db, id),
    ...(await exportModeration(db, id)),
    ...(await exportPlayed(db, id)),
  };
}
