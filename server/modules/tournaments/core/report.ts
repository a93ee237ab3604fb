// A tournament as one reader may see it. It is built by listing what may be seen, and holds no cards.
import { desc, eq } from 'drizzle-orm';
import {
  currentRound,
  GRACE_MS,
  isDisqualified,
  liveGameIn,
  type Match,
  type PlacedStanding,
  type PlayerNumber,
  scheduleOf,
  scoreOf,
  type Stage,
  standingsOf,
  takesEntries,
} from '@/engine/tournaments';
import type { Queries } from '@/server/platform/db';
import type { TournamentAct } from './acts';
import { mayChangeDeck } from './entries';
import { invitedTo } from './invitations';
import { listsAreShown } from './lists';
import {
  type Clearance,
  clearanceOf,
  type EntrantName,
  type EntrantNames,
  type Naming,
  namingFor,
  readNames,
} from './naming';
import { whyFinal } from './rulings';
import {
  type TournamentEntry,
  entryOf,
  type TournamentRow,
  readTournament,
  rulesetOfTournament,
  type StoredTournament,
} from './store';
import { tournamentLog } from './tables';

const MOST_LOG_LINES = 300;

export type TournamentState = 'open' | 'running' | 'finished';

export interface ReportedStanding
  extends PlacedStanding, EntrantName, Pick<TournamentEntry, 'status' | 'ready' | 'prizePacks'> {
  /** Dropped by the organiser, or banned. */
  disqualified: boolean;
}

export interface ReportedPairing extends Pick<Match, 'round' | 'table' | 'knockout' | 'verdict'> {
  players: [string, string | null];
  numbers: Match['players'];
  gameIds: string[];
  liveGameId: string | null;
  score: [number, number];
  /** Until when it would wait for a player who is in another game. Null once it has begun, or is decided. */
  waitsUntil: number | null;
  /** Until when a latecomer in it may build. Null unless one is building. */
  builtBy: number | null;
  /** Whether the reader may set its result. */
  correctable: boolean;
}

export interface TournamentReport extends Pick<
  TournamentRow,
  'id' | 'name' | 'plan' | 'format' | 'set' | 'clock' | 'rated' | 'listed' | 'bots' | 'checkIn' | 'listsOpen' | 'stage'
> {
  rulesVersion: number;
  state: TournamentState;
  paused: boolean;
  organiser: EntrantName;
  organising: boolean;
  startsAt: string | null;
  /** The time on the tournament's own clock, which its pairings' times are on too. */
  now: number;
  /** Until the set start, or until the building, the round, the break or the arena is over. */
  remainingMs: number | null;
  round: number;
  schedule: ReturnType<typeof scheduleOf>;
  takesEntries: boolean;
  /** Whether decks and replays can be read. */
  listsShown: boolean;
  standings: ReportedStanding[];
  pairings: ReportedPairing[];
  /** Newest first. `names` are those of the players that the act is about. */
  log: { id: number; at: string; act: TournamentAct; names: string[] }[];
  /** Whether the reader has an invitation to answer. */
  invited: boolean;
  /** For the organiser alone: the names of those who have yet to answer. */
  invitations: string[];
  me:
    | (Pick<TournamentEntry, 'player' | 'status' | 'agreed' | 'ready' | 'deckId' | 'deckName'> & {
        mayChangeDeck: boolean;
      })
    | null;
}

export function stateOf(stage: Stage): TournamentState {
  if (stage === 'open') return 'open';
  return stage === 'finished' || stage === 'cancelled' ? 'finished' : 'running';
}

function remainingMs({ stage, startsAt, endsAt, now }: StoredTournament): number | null {
  if (stage === 'open') return startsAt && Math.max(0, startsAt.getTime() - Date.now());
  return stage === 'building' || stage === 'playing' || stage === 'break' ? Math.max(0, endsAt - now) : null;
}

/**
 * A finished tournament has the places that were stored, which its trophies and prizes went by. A cancelled one has
 * none.
 */
function placed(tournament: StoredTournament): PlacedStanding[] {
  const { stage, matches, entries } = tournament;
  if (stage === 'finished') {
    const places = new Map(entries.map(({ player, place }) => [player, place]));
    return standingsOf(tournament)
      .map((standing) => ({ ...standing, place: places.get(standing.player) ?? null }))
      .sort((a, b) => (a.place ?? entries.length + 1) - (b.place ?? entries.length + 1));
  }
  if (stage !== 'cancelled' && matches.length > 0) return standingsOf(tournament);
  // Unranked players are listed in order of entry, so that the order does not reveal the random seeding.
  return standingsOf({ ...tournament, matches: matches.map((match) => ({ ...match, verdict: null })) })
    .map((standing) => ({ ...standing, place: null }))
    .sort((a, b) => a.player - b.player);
}

function reportStandings(tournament: StoredTournament, naming: Naming): ReportedStanding[] {
  const entries = new Map(tournament.entries.map((entry) => [entry.player, entry]));
  return placed(tournament).flatMap((standing) => {
    const entry = entries.get(standing.player);
    if (!entry) return [];
    const { status, ready, prizePacks } = entry;
    const disqualified = isDisqualified(entry);
    const prize = disqualified ? null : prizePacks;
    return { ...naming.player(standing.player), ...standing, status, ready, disqualified, prizePacks: prize };
  });
}

function reportPairing(
  tournament: StoredTournament,
  match: Match,
  naming: Naming,
  organising: boolean,
): ReportedPairing {
  const { round, table, knockout, verdict, players, games, since } = match;
  const building = verdict ? [] : tournament.entries.filter(({ player, ready }) => !ready && players.includes(player));
  return {
    ...{ round, table, knockout, verdict },
    players: [naming.player(players[0]).name, players[1] === null ? null : naming.player(players[1]).name],
    numbers: players,
    gameIds: games.map(({ id }) => id),
    liveGameId: liveGameIn(match),
    score: scoreOf(match),
    waitsUntil: verdict || games.length > 0 ? null : Math.min(since + GRACE_MS, tournament.endsAt),
    builtBy: building.length > 0 ? Math.max(...building.map(({ buildBy }) => buildBy)) : null,
    correctable: organising && whyFinal(tournament, match) === null,
  };
}

function playersIn(act: TournamentAct): PlayerNumber[] {
  if ('players' in act) return act.players;
  return 'player' in act ? [act.player] : [];
}

function reportOwnEntry(tournament: StoredTournament, entry: TournamentEntry): TournamentReport['me'] {
  const { player, status, agreed, ready, deckId, deckName } = entry;
  return { player, status, agreed, ready, deckId, deckName, mayChangeDeck: mayChangeDeck(tournament) };
}

/** All that any reader's report is made from. */
export interface TournamentFacts {
  tournament: StoredTournament;
  names: EntrantNames;
  log: (typeof tournamentLog.$inferSelect)[];
  invited: { accountId: string; name: string }[];
}

export async function readFacts(db: Queries, id: string): Promise<TournamentFacts> {
  const tournament = await readTournament(db, id);
  return {
    tournament,
    names: await readNames(db, tournament),
    log: await db
      .select()
      .from(tournamentLog)
      .where(eq(tournamentLog.eventId, id))
      .orderBy(desc(tournamentLog.id))
      .limit(MOST_LOG_LINES),
    invited: takesEntries(tournament) ? await invitedTo(db, id) : [],
  };
}

export type OwnPart = Pick<TournamentReport, 'me' | 'invited'>;
export type SharedPart = Omit<TournamentReport, keyof OwnPart>;

export function ownPartOf({ tournament, invited }: TournamentFacts, readerId: string | undefined): OwnPart {
  const own = entryOf(tournament, readerId);
  return {
    invited: invited.some(({ accountId }) => accountId === readerId),
    me: own ? reportOwnEntry(tournament, own) : null,
  };
}

/** What is the same for every reader with this clearance. */
export function sharedPartOf({ tournament, names, log, invited }: TournamentFacts, clearance: Clearance): SharedPart {
  const { id, name, plan, format, set, clock, rated, listed, bots, checkIn, listsOpen, stage, now } = tournament;
  const naming = namingFor(tournament, names, clearance);
  const organising = clearance === 'organiser';
  return {
    ...{ id, name, plan, format, set, clock, rated, listed, bots, checkIn, listsOpen, stage, organising, now },
    rulesVersion: rulesetOfTournament(tournament).version,
    state: stateOf(stage),
    paused: tournament.pausedAt !== null,
    organiser: naming.organiser,
    startsAt: tournament.startsAt?.toISOString() ?? null,
    remainingMs: remainingMs(tournament),
    round: currentRound(tournament),
    schedule: scheduleOf(tournament),
    takesEntries: takesEntries(tournament),
    listsShown: listsAreShown(tournament),
    standings: reportStandings(tournament, naming),
    pairings: tournament.matches.map((match) => reportPairing(tournament, match, naming, organising)),
    log: log.map(({ id, at, act }) => ({
      id,
      at: at.toISOString(),
      act,
      names: playersIn(act).map((player) => naming.player(player).name),
    })),
    invitations: organising ? invited.map((player) => player.name) : [],
  };
}

export async function reportTournament(
  db: Queries,
  readerId: string | undefined,
  id: string,
): Promise<TournamentReport> {
  const facts = await readFacts(db, id);
  return {
    ...sharedPartOf(facts, clearanceOf(facts.tournament, facts.names, readerId)),
    ...ownPartOf(facts, readerId),
  };
}
