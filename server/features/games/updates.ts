// The one exit for a live game's data. All of it comes from `viewFor` and `eventsFor`.
import { tracked, type TrackedEnvelope } from '@trpc/server';
import {
  type Command,
  eventsFor,
  type GameEvent,
  legalCommands,
  type Result,
  type Seat,
  type View,
  viewFor,
} from '@/engine';
import { Alarm } from '../../platform/alarm';
import type { GameCache } from './cache';
import { type Game, viewpoint } from './game';
import { allPositions, type Position, positionsAfter } from './position';
import { isAnyDeck, type Mode, modeOf } from './terms';

export interface Update {
  seq: number;
  /** What the move that led here caused. */
  events: GameEvent[];
  view: View;
  legal: Command[];
  result: Result | null;
}

function updateFor({ seq, state, events }: Position, viewer: Seat | 'spectator'): Update {
  return {
    seq,
    events: eventsFor(events, viewer),
    view: viewFor(state, viewer),
    legal: state.active === viewer ? legalCommands(state) : [],
    result: state.result,
  };
}

export interface GameSoFar extends Update, Pick<Game, 'id' | 'terms' | 'clock'> {
  mode: Mode;
  anyDeck: boolean;
  seat: Seat | null;
  /** The events of the opening and of every move, by seq. */
  log: GameEvent[][];
}

/** A game as this account may see it. */
export function gameSoFar(game: Game, accountId: string | undefined): GameSoFar {
  const { id, terms, clock } = game;
  const viewer = viewpoint(game, accountId);
  return {
    id,
    // A challenge's id is a link that names both players, and one of them may be private.
    terms: { ...terms, sourceId: viewer === 'spectator' ? null : terms.sourceId },
    mode: modeOf(terms),
    anyDeck: isAnyDeck(terms),
    clock,
    seat: viewer === 'spectator' ? null : viewer,
    ...updateFor(game.head, viewer),
    log: allPositions(game.setup, game.log).map(({ events }) => eventsFor(events, viewer)),
  };
}

/** The client sends the last number back when it reconnects. */
function numbered(position: Position, viewer: Seat | 'spectator'): TrackedEnvelope<Update> {
  return tracked(String(position.seq), updateFor(position, viewer));
}

/** Every move after `lastSeq`, each once and in order, until the game ends. Without a known `lastSeq`, begins with the present. */
export async function* watchMoves(
  games: GameCache,
  accountId: string | undefined,
  gameId: string,
  lastSeq: number | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<TrackedEnvelope<Update>> {
  const alarm = new Alarm(signal);
  const stop = games.watch(gameId, alarm.ring);
  try {
    const game = await games.fresh(gameId);
    const viewer = viewpoint(game, accountId);
    const resumed = lastSeq === game.head.seq ? game.head : positionAt(game, lastSeq);
    let sent = resumed ?? game.head;
    if (!resumed) yield numbered(sent, viewer);

    do {
      const { head, log } = await games.known(gameId);
      for (sent of head.seq === sent.seq + 1 ? [head] : positionsAfter(sent, log)) yield numbered(sent, viewer);
    } while (!sent.state.result && (await alarm.rung()));
  } finally {
    stop();
  }
}

function positionAt({ setup, log }: Game, seq: number | undefined): Position | undefined {
  return seq === undefined ? undefined : allPositions(setup, log.slice(0, seq))[seq];
}
