// The one exit for a live game's data. All of it comes from `viewFor` and `eventsFor`.
import { tracked, type TrackedEnvelope } from '@trpc/server';
import {
  applyMove,
  type Command,
  eventsFor,
  type GameEvent,
  type GameState,
  legalCommands,
  replay,
  type Result,
  type Seat,
  startGame,
  type View,
  type Viewer,
  viewFor,
} from '@/engine';
import { Alarm } from '../../platform/alarm';
import type { GameCache } from './cache';
import { effortOf, isUncontested } from './finished';
import { type Game, viewpoint } from './game';
import { mayAbort } from './leaving';
import { advance, allEvents, type Position } from './position';
import { isAnyDeck, type Mode, modeOf } from './terms';

/** A page's log of a longer game begins part of the way through. The replay has it all. */
const MOST_LOGGED_EVENTS = 2000;

interface Update {
  seq: number;
  /** What the move that led here caused. */
  events: GameEvent[];
  view: View;
  legal: Command[];
  result: Result | null;
}

function sightOf(seq: number, state: GameState, viewer: Viewer): Omit<Update, 'events'> {
  const legal = state.active === viewer ? legalCommands(state) : [];
  return { seq, view: viewFor(state, viewer), legal, result: state.result };
}

/** The present position, and how the game came to it from one that the reader knows. */
export interface Progress extends Omit<Update, 'events'> {
  log: { seq: number; events: GameEvent[] }[];
  /** By seat. */
  mayAbort: [boolean, boolean];
  uncontested: boolean;
}

/** `rows` are the events of the latest moves. */
function progressBy(game: Game, viewer: Viewer, rows: GameEvent[][]): Progress {
  const { seq, state } = game.head;
  const { result } = state;
  let room = MOST_LOGGED_EVENTS;
  const logged = rows.slice(rows.findLastIndex(({ length }) => (room -= length) < 0) + 1);
  return {
    ...sightOf(seq, state, viewer),
    log: logged.map((events, index) => ({ seq: seq + 1 - logged.length + index, events: eventsFor(events, viewer) })),
    mayAbort: [mayAbort(game, 0), mayAbort(game, 1)],
    uncontested: result !== null && isUncontested({ result, seats: [effortOf(game.log, 0), effortOf(game.log, 1)] }),
  };
}

export function progressSince(game: Game, accountId: string | undefined, seq: number): Progress {
  return progressBy(game, viewpoint(game, accountId), allEvents(game.setup, game.log).slice(seq + 1));
}

export interface GameSoFar extends Progress, Update, Pick<Game, 'id' | 'terms' | 'clock' | 'days'> {
  mode: Mode;
  anyDeck: boolean;
  seat: Seat | null;
}

/** A game as this account may see it. */
export function gameSoFar(game: Game, accountId: string | undefined): GameSoFar {
  const { id, terms, clock, days } = game;
  const viewer = viewpoint(game, accountId);
  const progress = progressSince(game, accountId, -1);
  return {
    id,
    // A challenge's id is a link that names both players, and one of them may be private.
    terms: { ...terms, sourceId: viewer === 'spectator' ? null : terms.sourceId },
    mode: modeOf(terms),
    anyDeck: isAnyDeck(terms),
    clock,
    days,
    seat: viewer === 'spectator' ? null : viewer,
    ...progress,
    events: progress.log.at(-1)?.events ?? [],
  };
}

/** The game now, and again whenever it may have moved, until `signal` or the reader stops it. */
async function* sightings(games: GameCache, gameId: string, signal: AbortSignal | undefined): AsyncGenerator<Game> {
  const alarm = new Alarm(signal);
  const stop = games.watch(gameId, alarm.ring);
  try {
    yield await games.fresh(gameId);
    while (await alarm.rung()) yield await games.known(gameId);
  } finally {
    stop();
  }
}

/** For the site's own page: one message brings it to the present, however far behind it is. */
export async function* follow(
  games: GameCache,
  accountId: string | undefined,
  gameId: string,
  lastSeq: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<TrackedEnvelope<Progress>> {
  let sent: Position | undefined;
  // Outside the loop, because a generator that waits holds on to all that its own lines have made.
  const unsent = (game: Game): Progress =>
    sent
      ? progressBy(game, viewpoint(game, accountId), advance(sent, game.log.slice(sent.seq)).rows)
      : progressSince(game, accountId, lastSeq);
  for await (const game of sightings(games, gameId, signal)) {
    const { head } = game;
    // The client sends the last number back when it reconnects.
    if (head.seq > (sent?.seq ?? lastSeq)) yield tracked(String(head.seq), unsent(game));
    if (head.state.result) return;
    sent = head;
  }
}

/** Every move after `lastSeq`, each once and in order, until the game ends. Without a known `lastSeq`, begins with the present. */
export async function* watchMoves(
  games: GameCache,
  accountId: string | undefined,
  gameId: string,
  lastSeq: number | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<TrackedEnvelope<Update>> {
  let at: { seq: number; state: GameState } | undefined;
  for await (const game of sightings(games, gameId, signal)) {
    const viewer = viewpoint(game, accountId);
    const numbered = (seq: number, { state, events }: ReturnType<typeof startGame>): TrackedEnvelope<Update> =>
      tracked(String(seq), { ...sightOf(seq, state, viewer), events: eventsFor(events, viewer) });

    if (!at) {
      const seq = lastSeq !== undefined && lastSeq <= game.head.seq ? lastSeq : game.head.seq - 1;
      at = positionAt(game, Math.max(0, seq));
      if (seq < 0) yield numbered(0, startGame(game.setup));
    }
    for (const move of game.log.slice(at.seq)) {
      const outcome = applyMove(at.state, move);
      if (!outcome.ok) throw new Error(`A stored game does not replay: ${outcome.refusal.message}`);
      at = { seq: at.seq + 1, state: outcome.state };
      yield numbered(at.seq, outcome);
    }
    if (at.state.result) return;
  }
}

function positionAt({ setup, log, head }: Game, seq: number): { seq: number; state: GameState } {
  return seq === head.seq ? head : { seq, state: replay(setup, log.slice(0, seq)).state };
}
