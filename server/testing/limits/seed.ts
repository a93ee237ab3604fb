// The largest things that one account can have, made before the server starts.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { seededRandom } from '@/engine';
import { MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { MADE_LIMITS } from '@/engine/made';
import { GROWERS, growGame, setupWith } from '@/engine/made/testing/grow';
import { TOURNAMENT_LIMITS } from '@/engine/tournaments';
import { setBanned, setRole } from '../../modules/account';
import { grantPacks } from '../../modules/collection';
import { newClaimPath } from '../../modules/host';
import type { Services } from '../../modules/module';
import { backstage, type Member, signUpOn, stageLongestGame } from '../backstage';
import { storeGame } from '../long-game';
import { newMadeCard } from '../workshop';

export const [HOARDER, FRIEND, OUTLAW] = ['hoarder', 'friend', 'outlaw'];
const [PACKS, GAMES, FRIENDS] = [2000, 5000, 199];

export const fan = (index: number): string => `fanz${index}`;

export type Hoard = Awaited<ReturnType<typeof seedHoard>>;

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
  // Trading opens after a few rewarded games.
  await db.execute(sql`insert into game_rewards select copy.*
    from game_rewards original, generate_series(1, ${GAMES}) n, json_populate_record(original,
      json_build_object('game_id', left(md5(n::text), 14), 'withheld', null)) copy`);
}

/** The largest game that we know how to make with a player's own cards. It is over, and stays in its seats' history. */
async function seedGrownGame({ db }: Services, a: Member, b: Member): Promise<string> {
  const { id } = await a.api.challenge.create({ deckId: a.deckId, to: b.name, format: 'anything', clock: null });
  const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId });
  const { setup, moves } = growGame(setupWith(GROWERS['long texts in every event']), seededRandom(1));
  await storeGame(db, gameId, { setup, moves: moves.slice(0, -2) });
  await a.api.game.concede({ gameId });
  return gameId;
}

async function seedWorkshop({ api }: Member): Promise<{ cardIds: string[]; setId: string }> {
  const [wordy] = setupWith(GROWERS['long texts in every event']).ownCards!;
  const cards = Array.from({ length: MADE_LIMITS.cardsEach - 1 }, (_, n) => newMadeCard(`Moth ${n}`));
  for (const card of cards) {
    await api.workshop.saveCard({ card: { ...wordy, ...card } });
    await api.workshop.publish({ id: card.id, published: true });
  }
  const cardIds = cards.map(({ id }) => id);
  const setIds = Array.from({ length: MADE_LIMITS.setsEach }, () => randomUUID());
  for (const id of setIds) {
    await api.workshop.saveSet({ id, name: 'Moths', cardIds: cardIds.slice(0, MADE_LIMITS.cardsInSet) });
  }
  return { cardIds, setId: setIds[0]! };
}

/**
 * Two full tournaments that have not begun, a sealed one and a draft. Most of their players are the hoarder's friends.
 */
async function seedEvents(services: Services, hoarder: Member): Promise<{ eventId: string; draftId: string }> {
  const plan = { rounds: TOURNAMENT_LIMITS.rounds, buildMinutes: 60, pickSeconds: 120 };
  const sealed = await hoarder.api.event.create({ name: 'Sealed', decks: 'sealed', ...plan });
  const draft = await hoarder.api.event.create({ name: 'Draft', decks: 'draft', ...plan });
  for (let index = 0; index < TOURNAMENT_LIMITS.players - 1; index++) {
    const { api, name } = index === 0 ? hoarder : await signUpOn(services, fan(index));
    for (const event of [sealed, draft]) await api.event.join(event);
    if (index === 0 || index > FRIENDS) continue;
    await api.friend.add({ name: HOARDER });
    await hoarder.api.friend.add({ name });
  }
  return { eventId: sealed.id, draftId: draft.id };
}

export function seedHoard(env: Record<string, string>) {
  return backstage(env, async (services) => {
    const [hoarder, friend] = [await signUpOn(services, HOARDER), await signUpOn(services, FRIEND)];
    const gameId = await stageLongestGame(services, hoarder, friend, 1);
    await hoarder.api.game.concede({ gameId });
    await repeatGame(services, gameId);
    const grownGameId = await seedGrownGame(services, hoarder, friend);

    await grantPacks(services.db, hoarder.session.id, 2 * PACKS);
    for (let opened = 0; opened < PACKS; opened += MOST_PACKS_AT_ONCE) {
      await hoarder.api.collection.openPack({ requestId: randomUUID(), count: MOST_PACKS_AT_ONCE });
    }
    const made = { ...(await seedWorkshop(hoarder)), ...(await seedEvents(services, hoarder)) };
    await setBanned(services.db, (await signUpOn(services, OUTLAW)).session.id, true);
    await setRole(services.db, hoarder.session.id, 'host');
    await services.db.execute(sql`vacuum analyze`);
    return {
      ...made,
      /** The longest game that is allowed, finished. */
      gameId,
      grownGameId,
      deckId: hoarder.deckId,
      friendsDeckId: friend.deckId,
      puzzleId: (await hoarder.api.puzzle.daily()).id,
      spareCopies: (await hoarder.api.collection.spares()).map(({ id }) => id),
      claimPath: await newClaimPath(services.db),
    };
  });
}
