// All that a table shows beside the moves: clocks, draw offers, who is connected, and emotes.
import { otherSeat, type Seat } from '@/engine';
import type { Presence } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { hint, type Topic } from '@/server/platform/hints';
import type { Limits } from '@/server/platform/limits';
import { Refusal } from '@/server/platform/refusal';
import type { GameCache } from './cache';
import { type Game, hasBot, seatOf } from './game';
import { departureOf } from './leaving';

export const EMOTES = ['hello', 'good-luck', 'well-played', 'thanks', 'oops', 'good-game'] as const;
export type Emote = (typeof EMOTES)[number];

export const EMOTED: Topic<{ seat: Seat; emote: Emote }> = { name: 'emote' };

export interface TableStatus {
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

export function statusOf(presence: Presence, game: Game): TableStatus {
  const { timing, head, accountIds } = game;
  const { active } = head.state;
  const departure = departureOf(presence, game, otherSeat(active)) ?? departureOf(presence, game, active);
  return {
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
