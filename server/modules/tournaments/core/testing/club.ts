import { eq, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { TestPlayer, TestSite } from '@/server/testing';
import { advanceTournament } from '../advance';
import type { tournamentInput } from '../create';
import { tournaments } from '../tables';

/** A tournament that `count` new players have entered. The first of them organises it. */
export async function club(site: TestSite, count: number, input: Partial<z.input<typeof tournamentInput>> = {}) {
  const players: TestPlayer[] = [];
  while (players.length < count) players.push(await site.player());
  const organiser = players[0]!;
  const { id } = await organiser.api.event.create({ name: 'Club night', breakSeconds: 0, ...input });
  for (const { api, deckId } of players) await api.event.join({ id, deckId });

  const get = () => organiser.api.event.get({ id });
  const named = (name: string | null) => players.find((player) => player.name === name)!;
  const live = async () => (await get()).pairings.filter(({ liveGameId }) => liveGameId);
  /** Lets time pass on the tournament's clock, and does what is then due. */
  async function after(seconds = 0) {
    await site.db
      .update(tournaments)
      .set({ pausedMs: sql`paused_ms - ${seconds * 1000}` })
      .where(eq(tournaments.id, id));
    await advanceTournament(site.services, id);
    return get();
  }
  /** Every live game is lost by that side of its pairing. */
  async function lose(side: 0 | 1 = 1) {
    for (const { players, liveGameId } of await live())
      await named(players[side]).api.game.concede({ gameId: liveGameId! });
  }
  return { id, players, organiser, desk: organiser.api.event, get, named, live, after, lose };
}

export async function begun(...args: Parameters<typeof club>) {
  const event = await club(...args);
  await event.desk.start({ id: event.id });
  return event;
}
