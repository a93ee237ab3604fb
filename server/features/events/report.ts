// An event as one reader may see it. It is built by listing what may be seen, and holds no cards.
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
} from '@/engine/events';
import type { Queries } from '../../platform/db';
import type { Act } from './acts';
import { mayChangeDeck } from './entries';
import { invitedTo } from './invitations';
import { listsAreShown } from './lists';
import { type Named, type Naming, namingFor } from './naming';
import { whyFinal } from './rulings';
import { type Entry, entryOf, type EventRow, readEvent, type StoredEvent } from './store';
import { eventLog } from './tables';

const MOST_LOG_LINES = 300;

export type EventState = 'open' | 'running' | 'finished';

export interface ReportedStanding extends PlacedStanding, Named, Pick<Entry, 'status' | 'ready' | 'prizePacks'> {
  /** Dropped by the organiser, or banned. */
  disqualified: boolean;
}

export interface ReportedPairing extends Pick<Match, 'round' | 'table' | 'knockout' | 'verdict'> {
  players: [string, string | null];
  numbers: Match['players'];
  gameIds: string[];
  liveGameId: string | null;
  score: [number, number];
  /** How much longer it would wait for a player who is in another game. */
  graceMs: number;
  /** How much longer a latecomer in it may build. Null unless one is building. */
  buildingMs: number | null;
  /** Whether the reader may set its result. */
  correctable: boolean;
}

export interface EventReport extends Pick<
  EventRow,
  'id' | 'name' | 'plan' | 'format' | 'set' | 'clock' | 'rated' | 'listed' | 'checkIn' | 'listsOpen' | 'stage'
> {
  state: EventState;
  paused: boolean;
  organiser: Named;
  organising: boolean;
  startsAt: string | null;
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
  log: { id: number; at: string; act: Act; names: string[] }[];
  /** Whether the reader has an invitation to answer. */
  invited: boolean;
  /** For the organiser alone: the names of those who have yet to answer. */
  invitations: string[];
  me:
    (Pick<Entry, 'player' | 'status' | 'agreed' | 'ready' | 'deckId' | 'deckName'> & { mayChangeDeck: boolean }) | null;
}

export function stateOf(stage: Stage): EventState {
  if (stage === 'open') return 'open';
  return stage === 'finished' || stage === 'cancelled' ? 'finished' : 'running';
}

function remainingMs({ stage, startsAt, endsAt, now }: StoredEvent): number | null {
  if (stage === 'open') return startsAt && Math.max(0, startsAt.getTime() - Date.now());
  return stage === 'building' || stage === 'playing' || stage === 'break' ? Math.max(0, endsAt - now) : null;
}

/** A finished event has the places that were stored, which its trophies and prizes went by. A cancelled one has none. */
function placed(event: StoredEvent): PlacedStanding[] {
  const { stage, matches, entries } = event;
  if (stage === 'finished') {
    const places = new Map(entries.map(({ player, place }) => [player, place]));
    return standingsOf(event)
      .map((standing) => ({ ...standing, place: places.get(standing.player) ?? null }))
      .sort((a, b) => (a.place ?? entries.length + 1) - (b.place ?? entries.length + 1));
  }
  if (stage !== 'cancelled' && matches.length > 0) return standingsOf(event);
  // They are in order of entry, so that nobody can tell how the lots fell.
  return standingsOf({ ...event, matches: matches.map((match) => ({ ...match, verdict: null })) })
    .map((standing) => ({ ...standing, place: null }))
    .sort((a, b) => a.player - b.player);
}

function reportStandings(event: StoredEvent, naming: Naming): ReportedStanding[] {
  const entries = new Map(event.entries.map((entry) => [entry.player, entry]));
  return placed(event).flatMap((standing) => {
    const entry = entries.get(standing.player);
    if (!entry) return [];
    const { status, ready, prizePacks } = entry;
    const disqualified = isDisqualified(entry);
    const prize = disqualified ? null : prizePacks;
    return { ...naming.player(standing.player), ...standing, status, ready, disqualified, prizePacks: prize };
  });
}

function reportPairing(event: StoredEvent, match: Match, naming: Naming, organising: boolean): ReportedPairing {
  const { round, table, knockout, verdict, players, games, since } = match;
  const building = verdict ? [] : event.entries.filter(({ player, ready }) => !ready && players.includes(player));
  return {
    ...{ round, table, knockout, verdict },
    players: [naming.player(players[0]).name, players[1] === null ? null : naming.player(players[1]).name],
    numbers: players,
    gameIds: games.map(({ id }) => id),
    liveGameId: liveGameIn(match),
    score: scoreOf(match),
    graceMs: Math.max(0, Math.min(since + GRACE_MS, event.endsAt) - event.now),
    buildingMs: building.length > 0 ? Math.max(0, ...building.map(({ buildBy }) => buildBy - event.now)) : null,
    correctable: organising && whyFinal(event, match) === null,
  };
}

function playersIn(act: Act): PlayerNumber[] {
  if ('players' in act) return act.players;
  return 'player' in act ? [act.player] : [];
}

async function reportLog(db: Queries, eventId: string, naming: Naming): Promise<EventReport['log']> {
  const rows = await db
    .select()
    .from(eventLog)
    .where(eq(eventLog.eventId, eventId))
    .orderBy(desc(eventLog.id))
    .limit(MOST_LOG_LINES);
  return rows.map(({ id, at, act }) => {
    return { id, at: at.toISOString(), act, names: playersIn(act).map((player) => naming.player(player).name) };
  });
}

function reportOwnEntry(event: StoredEvent, entry: Entry): EventReport['me'] {
  const { player, status, agreed, ready, deckId, deckName } = entry;
  return { player, status, agreed, ready, deckId, deckName, mayChangeDeck: mayChangeDeck(event) };
}

export async function reportEvent(db: Queries, readerId: string | undefined, id: string): Promise<EventReport> {
  const event = await readEvent(db, id);
  const { name, plan, format, set, clock, rated, listed, checkIn, listsOpen, stage } = event;
  const naming = await namingFor(db, event, readerId);
  const [own, organising] = [entryOf(event, readerId), event.organiserId === readerId];
  const invited = readerId !== undefined && takesEntries(event) ? await invitedTo(db, id) : [];
  return {
    ...{ id, name, plan, format, set, clock, rated, listed, checkIn, listsOpen, stage, organising },
    state: stateOf(stage),
    paused: event.pausedAt !== null,
    organiser: naming.organiser,
    startsAt: event.startsAt?.toISOString() ?? null,
    remainingMs: remainingMs(event),
    round: currentRound(event),
    schedule: scheduleOf(event),
    takesEntries: takesEntries(event),
    listsShown: listsAreShown(event),
    standings: reportStandings(event, naming),
    pairings: event.matches.map((match) => reportPairing(event, match, naming, organising)),
    log: await reportLog(db, id, naming),
    invited: invited.some(({ accountId }) => accountId === readerId),
    invitations: organising ? invited.map((player) => player.name) : [],
    me: own ? reportOwnEntry(event, own) : null,
  };
}
