// The largest things that one account can have, made before the server starts.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { grantPacks } from '@/server/features/collection';
import type { Services } from '@/server/routers/context';
import { backstage, signUpOn, stageLongestGame } from '@/server/testing/backstage';

export const [HOARDER, FRIEND] = ['hoarder', 'friend'];
const [PACKS, GAMES] = [2000, 5000];

export interface Hoard {
  /** The longest game that is allowed, finished. */
  gameId: string;
  deckId: string;
  puzzleId: string;
  spareCopies: string[];
}

/** Copies a game's summary rows, a minute apart, as a long history. */
async function repeatGame({ db }: Services, gameId: string): Promise<void> {
  for (const [table, key] of [
    ['games', 'id'],
    ['seats', 'game_id'],
  ] as const) {
    await db.execute(sql`insert into ${sql.identifier(table)} select copy.*
      from ${sql.identifier(table)} original, generate_series(1, ${GAMES}) n, json_populate_record(original,
        json_build_object(${key}::text, left(md5(n::text), 14), 'ended_at', now() - n * interval '1 minute')) copy
      where original.${sql.identifier(key)} = ${gameId}`);
  }
}

export function seedHoard(env: Record<string, string>): Promise<Hoard> {
  return backstage(env, async (services) => {
    const [hoarder, friend] = [await signUpOn(services, HOARDER), await signUpOn(services, FRIEND)];
    const gameId = await stageLongestGame(services, hoarder, friend, 1);
    await hoarder.api.game.concede({ gameId });
    await repeatGame(services, gameId);
    // Trading opens after a few rewarded games.
    await services.db.execute(sql`insert into game_rewards select copy.*
      from game_rewards original, generate_series(1, ${GAMES}) n, json_populate_record(original,
        json_build_object('game_id', left(md5(n::text), 14), 'withheld', null)) copy`);

    await grantPacks(services.db, hoarder.session.id, 2 * PACKS);
    for (let opened = 0; opened < PACKS; opened += MOST_PACKS_AT_ONCE) {
      await hoarder.api.collection.openPack({ requestId: randomUUID(), count: MOST_PACKS_AT_ONCE });
    }
    await services.db.execute(sql`vacuum analyze`);
    const spareCopies = (await hoarder.api.collection.spares()).map(({ id }) => id);
    return { gameId, deckId: hoarder.deckId, puzzleId: (await hoarder.api.puzzle.daily()).id, spareCopies };
  });
}
