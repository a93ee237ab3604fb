// The job that advances tournaments. Every server runs it, and each step is checked again under the tournament's lock.
import { and, isNull, lte, ne, or, sql } from 'drizzle-orm';
import { matchStep, stageStep } from '@/engine/tournaments';
import { conductBuilding } from './building';
import { awayPlayers, busyPlayers } from './busy';
import { conductDraft } from './drafting';
import { finish } from './finish';
import { stepMatch } from './matches';
import { stepStage } from './rounds';
import type { TournamentServices } from './services';
import { begin, starters } from './start';
import { changeTournament, readTournament, type StoredTournament, TOURNAMENT_NOW } from './store';
import { tournaments } from './tables';

/** How long after its set time a tournament waits for a second player. */
const PATIENCE_MS = 3_600_000;

async function startOnTime({ db, presence }: TournamentServices, seen: StoredTournament): Promise<void> {
  const lateMs = Date.now() - (seen.startsAt?.getTime() ?? Infinity);
  if (lateMs < (starters(seen, presence).length >= 2 ? 0 : PATIENCE_MS)) return;
  await changeTournament(db, seen.id, async (tx, tournament) => {
    if (tournament.stage !== 'open') return;
    if (starters(tournament, presence).length >= 2) await begin(tx, tournament, presence);
    else if (lateMs >= PATIENCE_MS) await finish(tx, tournament, 'cancelled');
  });
}

/** Says whether there may be more to do at once. */
async function conductPlay(services: TournamentServices, tournament: StoredTournament): Promise<boolean> {
  const away = awayPlayers(services.presence, tournament);
  if (await conductBuilding(services.db, tournament, away)) return true;
  if (tournament.stage === 'building') return false;
  const busy = await busyPlayers(services.db, tournament);
  for (const match of tournament.matches) {
    const step = matchStep(tournament, match, busy, away);
    if (step) await stepMatch(services, tournament, match, step);
  }
  // An arena pairs only those who are on the site.
  const unavailable = tournament.plan.system === 'arena' ? [...busy, ...away] : busy;
  const step = stageStep(tournament, unavailable);
  return step !== null && stepStage(services, tournament, step, unavailable);
}

/** Does all that is due in one tournament. */
export async function advanceTournament(services: TournamentServices, id: string): Promise<void> {
  const tournament = await readTournament(services.db, id);
  if (tournament.endedAt || tournament.pausedAt !== null) return;
  if (tournament.stage === 'open') return startOnTime(services, tournament);
  if (tournament.stage === 'drafting') return conductDraft(services.db, tournament);
  if (await conductPlay(services, tournament)) await advanceTournament(services, id);
}

/**
 * Most of the time nothing is due: it is a break, or all of a round's open matches are at their tables. This says so
 * without reading the whole tournament. It may miss some such times, and `matchStep` and `stageStep` have the last word.
 */
const ONLY_WAITS = sql`${TOURNAMENT_NOW} < events.ends_at
  and not exists (select from event_entries where event_id = events.id and not ready)
  and (events.stage = 'break' or events.stage = 'playing' and events.plan ->> 'system' <> 'arena' and (
    select bool_and(
      exists (select from event_games as game where game.outcome is null
        and (game.event_id, game.round, game.table_number) = (open.event_id, open.round, open.table_number))
      and not exists (select from event_entries where event_id = events.id and player in (first, second) and status = 'left'))
    from event_matches as open where open.event_id = events.id and open.verdict is null))`;

export async function advanceTournaments(services: TournamentServices): Promise<void> {
  const begun = or(ne(tournaments.stage, 'open'), lte(tournaments.startsAt, sql`now()`));
  const due = await services.db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(isNull(tournaments.endedAt), isNull(tournaments.pausedAt), begun, sql`(${ONLY_WAITS}) is not true`));
  // One tournament's error must not stall the others.
  const failures: unknown[] = [];
  for (const { id } of due) await advanceTournament(services, id).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
