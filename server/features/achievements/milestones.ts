// The achievements that other features' rows already prove. So those features need not know of them, and what a player
// did before an achievement existed counts.
import { type SQL, sql } from 'drizzle-orm';
import { type AchievementId, type Exploit, RANKS } from '@/engine/honours';
import { CHAPTERS, RUN } from '@/engine/solo';
import { PLAYS } from '../games';

const some = (rows: SQL): SQL => sql`exists (select from ${rows})`;
const atLeast = (count: number, rows: SQL): SQL => sql`exists (select from ${rows} offset ${count - 1})`;

/** The milestones that the end of a game brings. For each, an SQL condition. */
export function gameMilestonesOf(id: string) {
  const ownPlays = sql`moves where moves.game_id = games.id and author = seats.seat and command->>'type' in ${PLAYS}`;
  const played = sql`seats join games on games.id = seats.game_id
    where account_id = ${id} and outcome <> 'aborted' and ${some(ownPlays)}`;
  const won = sql`${played} and outcome = 'win'`;
  const feats = sql`campaign_feats where account_id = ${id}`;
  const beaten = (chapter: number): SQL =>
    some(sql`${feats} and encounter = ${CHAPTERS.at(chapter)?.encounters.at(-1)?.id}`);
  return {
    'first-win': some(won),
    'fifty-games': atLeast(50, played),
    'beat-master': some(sql`${won} and source = 'bot'
      and ${some(sql`seats as bot where bot.game_id = games.id and bot.bot_level = 'master'`)}`),
    'ranked-win': some(sql`${won} and mode = 'ranked'`),
    'classic-win': some(sql`${won} and format = 'classic'`),
    'days-game': some(sql`${played} and pace = 'days'`),
    'silver-season': some(sql`season_scores where account_id = ${id} and points >= ${RANKS[2].points}`),
    'first-chapter': beaten(0),
    campaign: beaten(-1),
    'five-goals': atLeast(5, sql`${feats} and feat = 'goal'`),
    'full-run': some(sql`runs where account_id = ${id} and wins >= ${RUN.wins}`),
  };
}

/** Every milestone. For each, an SQL condition. */
export function milestonesOf(id: string): Record<Exclude<AchievementId, Exploit>, SQL> {
  const posted = (kind: string): SQL => some(sql`ledger where account_id = ${id} and kind = ${kind}`);
  return {
    ...gameMilestonesOf(id),
    'daily-puzzle': some(sql`puzzle_days where account_id = ${id} and marks @> '"win"'`),
    puzzler: atLeast(25, sql`puzzle_first_tries where account_id = ${id} and solved`),
    'first-pack': posted('opening'),
    crafter: posted('craft'),
    trader: posted('trade'),
    friend: some(sql`friendships where ${id} in (from_id, to_id) and accepted`),
    'event-player': some(sql`event_entries where account_id = ${id} and status = 'in' and place is not null`),
    organiser: some(sql`events where organiser_id = ${id}
      and ${atLeast(4, sql`event_entries where event_id = events.id and status = 'in' and place is not null`)}`),
  };
}
