// The only place that sends clients a live game's state. All of it is filtered by `viewFor` and `eventsFor`.
import { tracked, type TrackedEnvelope } from '@trpc/server';
import {
  applyMove,
  chronicle,
  type Command,
  eventsFor,
  type GameEvent,
  legalCommands,
  replay,
  type Result,
  type Seat,
  startGame,
  type View,
  type Viewer,
  viewFor,
} from '@/engine';
import { Alarm } from '@/server/platform/alarm';
import type { GameCache } from './cache';
import { effortOf, isUncontested } from './finished';
import { type Game, viewpoint } from './game';
import { mayAbort } from './leaving';
import { allEvents, type LogPosition } from './position';
import { type Mode, modeOf } from './terms';

/** A page's log of a longer game begins part of the way through. The replay has it all. */
const MOST_LOGGED_EVENTS = 2000;

/** A position, as one viewer may see it. */
interface Snapshot {
  seq: number;
  view: View;
  legal: Command[];
  result: Result | null;
  /** By seat. */
  mayAbort: [boolean, boolean];
  uncontested: boolean;
}

interface LoggedMove {
  seq: number;
  events: GameEvent[];
}

/** The present position, and the moves that led to it from one that the reader knows. */
export interface GameProgress extends Snapshot {
  log: LoggedMove[];
}

/** A message of `game.watch`: a position, the events of the move that led to it, and any moves skipped before that. */
interface Update extends Snapshot {
  events: GameEvent[];
  skipped: LoggedMove[];
}

type Cursor = Pick<LogPosition, 'seq' | 'state'>;

function snapshotOf(game: Game, { seq, state }: Cursor, viewer: Viewer): Snapshot {
  const { result } = state;
  return {
    seq,
    view: viewFor(state, viewer),
    legal: state.active === viewer ? legalCommands(state) : [],
    result,
    mayAbort: [mayAbort(game, 0), mayAbort(game, 1)],
    uncontested: result !== null && isUncontested({ result, seats: [effortOf(game.log, 0), effortOf(game.log, 1)] }),
  };
}

/** The present position, as this account may see it. */
export function presentOf(game: Game, accountId: string): Snapshot {
  return snapshotOf(game, game.head, viewpoint(game, accountId));
}

/** `rows` are the events of the moves up to `lastSeq`. */
function logOf(rows: GameEvent[][], lastSeq: number, viewer: Viewer): LoggedMove[] {
  let room = MOST_LOGGED_EVENTS;
  const kept = rows.slice(rows.findLastIndex(({ length }) => (room -= length) < 0) + 1);
  return kept.map((events, index) => ({ seq: lastSeq + 1 - kept.length + index, events: eventsFor(events, viewer) }));
}

export function progressSince(game: Game, accountId: string | undefined, seq: number): GameProgress {
  const viewer = viewpoint(game, accountId);
  const rows = allEvents(game.setup, game.log).slice(seq + 1);
  return { ...snapshotOf(game, game.head, viewer), log: logOf(rows, game.head.seq, viewer) };
}

export interface GameSoFar extends GameProgress, Pick<Game, 'id' | 'terms' | 'clock' | 'days'> {
  mode: Mode;
  seat: Seat | null;
}

/** A game as this account may see it. */
export function gameSoFar(game: Game, accountId: string | undefined): GameSoFar {
  const { id, terms, clock, days } = game;
  const viewer = viewpoint(game, accountId);
  return {
    id,
    // A challenge's id is a link that names both players, and one of them may be private.
    terms: { ...terms, sourceId: viewer === 'spectator' ? null : terms.sourceId },
    mode: modeOf(terms),
    clock,
    days,
    seat: viewer === 'spectator' ? null : viewer,
    ...progressSince(game, accountId, -1),
  };
}

/** Yields the game now, and again whenever it may have moved, until `signal` or the reader stops it. */
async function* changesOf(games: GameCache, gameId: string, signal: AbortSignal | undefined): AsyncGenerator<Game> {
  const alarm = new Alarm(signal);
  const stop = games.watch(gameId, alarm.ring);
  try {
    yield await games.fresh(gameId);
    while (await alarm.rung()) yield await games.known(gameId);
  } finally {
    stop();
  }
}

/** Plays the game on from `cursor` to position `seq`, moves the cursor there, and gives the message that tells of it. */
function stepTo(game: Game, cursor: Cursor, seq: number, viewer: Viewer): TrackedEnvelope<Update> {
  const passed = game.log.slice(Math.max(0, cursor.seq), Math.max(0, seq - 1));
  const { state, rows } = passed.length > 0 ? chronicle(cursor.state, passed) : { state: cursor.state, rows: [] };
  const last = game.log[seq - 1];
  const outcome = last ? applyMove(state, last) : startGame(game.setup);
  if ('refusal' in outcome) throw new Error(`A stored game does not replay: ${outcome.refusal.message}`);
  Object.assign(cursor, { seq, state: outcome.state });
  // The client sends the last id back when it reconnects.
  return tracked(String(seq), {
    ...snapshotOf(game, cursor, viewer),
    events: eventsFor(outcome.events, viewer),
    skipped: logOf(rows, seq - 1, viewer),
  });
}

function cursorAt({ setup, log, head }: Game, seq: number): Cursor {
  return { seq, state: seq === head.seq ? head.state : replay(setup, log.slice(0, Math.max(0, seq))).state };
}

/**
 * Every move after `lastEventId`, once each and in order, until the game ends. Without a known `lastEventId`, it begins
 * with the present. With `skip`, a reader who has fallen behind is brought to the present by one message.
 */
export async function* watchGame(
  games: GameCache,
  accountId: string | undefined,
  { gameId, lastEventId, skip }: { gameId: string; lastEventId?: number | null; skip?: boolean },
  signal: AbortSignal | undefined,
): AsyncGenerator<TrackedEnvelope<Update>> {
  let cursor: Cursor | undefined;
  for await (const game of changesOf(games, gameId, signal)) {
    const { seq } = game.head;
    const known = lastEventId ?? Infinity;
    cursor ??= cursorAt(game, known <= seq ? known : seq - 1);
    while (cursor.seq < seq) yield stepTo(game, cursor, skip ? seq : cursor.seq + 1, viewpoint(game, accountId));
    if (cursor.state.result) return;
  }
}
