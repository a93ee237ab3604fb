// The live feed of all that is not a move: clocks, draw offers, who is connected, and emotes.
import { otherSeat, type Seat } from '@/engine';
import type { Presence } from '@/server/modules/account';
import { Alarm } from '@/server/platform/alarm';
import type { Database } from '@/server/platform/db';
import { hint, type Hints, type Topic } from '@/server/platform/hints';
import type { Limits } from '@/server/platform/limits';
import { Refusal } from '@/server/platform/refusal';
import type { GameCache } from './cache';
import { type Game, hasBot, seatOf } from './game';
import { departureOf } from './leaving';

export const EMOTES = ['hello', 'good-luck', 'well-played', 'thanks', 'oops', 'good-game'] as const;
export type Emote = (typeof EMOTES)[number];

const EMOTED: Topic<{ seat: Seat; emote: Emote }> = { name: 'emote' };

export interface TableStatus {
  type: 'status';
  /** A duration and not a time of day, so that the reader's own clock may be wrong by any amount. */
  clock: { running: Seat; remainingMs: number; banksMs: [number, number] } | null;
  drawOffer: Seat | null;
  drawDeclined: Seat | null;
  connected: boolean[];
  /** The player, if any, who is away while the game waits for them, and for how long they have been. */
  absent: { seat: Seat; forMs: number } | null;
  /** How long until the other may then end the game. */
  claimInMs: number | null;
}

export type TableNews = TableStatus | { type: 'emote'; seat: Seat; emote: Emote };

export function statusOf(presence: Presence, game: Game): TableStatus {
  const { timing, head, accountIds } = game;
  const { active } = head.state;
  const departure = departureOf(presence, game, otherSeat(active)) ?? departureOf(presence, game, active);
  return {
    type: 'status',
    clock: timing && {
      running: active,
      remainingMs: Math.max(0, Math.round(timing.expiresAt - performance.now())),
      banksMs: timing.banksMs,
    },
    drawOffer: timing?.drawOffer ?? null,
    drawDeclined: timing?.drawDeclined ?? null,
    absent: departure && { seat: departure.seat, forMs: departure.forMs },
    claimInMs: departure?.claimInMs ?? null,
    connected: accountIds.map((id) => id === null || presence.isPresent(id)),
  };
}

export async function* watchTableNews(
  { games, hints, presence }: { games: GameCache; hints: Hints; presence: Presence },
  gameId: string,
  signal: AbortSignal | undefined,
): AsyncGenerator<TableNews> {
  const { accountIds } = await games.known(gameId);
  const alarm = new Alarm(signal);
  const emotes = new Map<Seat, Emote>();
  let shown: Game['timing'] | undefined;
  let counting = false;
  const stops = [
    // Most moves leave the clock alone, but any move may start the wait for a claim again.
    games.watch(gameId, ({ timing }) => (timing !== shown || counting) && alarm.ring()),
    hints.subscribe(EMOTED, gameId, ({ seat, emote }) => {
      emotes.set(seat, emote);
      alarm.ring();
    }),
    ...accountIds.flatMap((id) => (id === null ? [] : [presence.watch(id, alarm.ring)])),
  ];
  try {
    let sent: string | undefined;
    do {
      const game = await games.known(gameId);
      shown = game.timing;
      const status = statusOf(presence, game);
      const { drawOffer, drawDeclined, connected } = status;
      counting = status.claimInMs !== null;
      const version = [
        game.timing?.expiresAt,
        drawOffer,
        drawDeclined,
        connected,
        counting && game.awaitedSince,
      ].join();
      if (version !== sent) yield status;
      sent = version;
      for (const [seat, emote] of emotes) {
        emotes.delete(seat);
        yield { type: 'emote', seat, emote };
      }
    } while (await alarm.rung());
  } finally {
    for (const stop of stops) stop();
  }
}

export async function sendEmote(
  { db, games, limits }: { db: Database; games: GameCache; limits: Limits },
  accountId: string,
  gameId: string,
  emote: Emote,
): Promise<void> {
  const game = await games.known(gameId);
  const seat = seatOf(game, accountId);
  if (hasBot(game)) throw new Refusal('BAD_REQUEST', 'opponent-is-bot', 'A bot does not chat.');
  await limits.spend('emote', accountId);
  hint(db, EMOTED, gameId, { seat, emote });
}
