// The only place that sends clients a live game's state. All of it is filtered by `viewFor` and `eventsFor`.
import { tracked, type TrackedEnvelope } from '@trpc/server';
import {
  type Command,
  eventsFor,
  type GameEvent,
  legalCommands,
  type Result,
  type Seat,
  type View,
  type Viewer,
  viewFor,
} from '@/engine';
import { Alarm } from '@/server/platform/alarm';
import type { GameCache } from './cache';
import { effortOf, isUncontested } from './finished';
import { type Game, viewpoint } from './game';
import { mayAbort } from './leaving';
import { advance, allEvents, type LogPosition, opening } from './position';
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

/** A message of `game.watch`: a position, and the events of the move that led to it. */
interface Update extends Snapshot {
  events: GameEvent[];
}

function snapshotOf(game: Game, { seq, state }: LogPosition, viewer: Viewer): Snapshot {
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

export function progressSince(game: Game, viewer: Viewer, seq: number): GameProgress {
  const rows = seq === game.head.seq - 1 ? [game.head.events] : allEvents(game.setup, game.log).slice(seq + 1);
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
    ...progressSince(game, viewer, -1),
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

/** The position at `seq`. `from` is the one before it, if the reader has that. Only a reader who is behind needs a replay. */
function positionAt({ setup, log, head }: Game, seq: number, from: LogPosition | undefined): LogPosition {
  if (seq === head.seq) return head;
  const start = from ?? opening(setup);
  return advance(start, log.slice(start.seq, seq)).to;
}

/** Every move after `lastEventId`, once each and in order, until the game ends. Without a known one, it begins with the present. */
export async function* watchGame(
  games: GameCache,
  accountId: string | undefined,
  { gameId, lastEventId }: { gameId: string; lastEventId?: number | null },
  signal: AbortSignal | undefined,
): AsyncGenerator<TrackedEnvelope<Update>> {
  let told: LogPosition | undefined;
  let next: number | undefined;
  for await (const game of changesOf(games, gameId, signal)) {
    const viewer = viewpoint(game, accountId);
    const known = lastEventId ?? Infinity;
    for (next ??= known <= game.head.seq ? known + 1 : game.head.seq; next <= game.head.seq; next++) {
      told = positionAt(game, next, told);
      // The client sends the last id back when it reconnects.
      yield tracked(String(next), { ...snapshotOf(game, told, viewer), events: eventsFor(told.events, viewer) });
    }
    if (game.head.state.result) return;
  }
}
