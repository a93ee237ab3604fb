// A club's evening, through the procedures that its members' pages would call.
import { randomUUID } from 'node:crypto';
import { legalCommands, seededRandom } from '@/engine';
import { endSession } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import { Refusal } from '@/server/platform/refusal';
import { type Member, signUpOn } from '@/server/testing/backstage';
import { aggressive } from '@/server/testing/strategy';

const MEMBERS = 24;
const random = seededRandom(1);

/** Lets this much time pass, and runs the jobs that come due. */
type Wait = (ms: number) => Promise<void>;

/** A member may have no gold for a pack, or no copy to trade. */
function ifRefused(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

export async function foundClub(services: Services): Promise<Member[]> {
  const members: Member[] = [];
  while (members.length < MEMBERS) members.push(await signUpOn(services, `member${members.length}`));
  return members;
}

async function play({ games }: Services, gameId: string, a: Member, b: Member): Promise<void> {
  const { seat } = await a.api.game.get({ gameId });
  for (;;) {
    const { seq, state } = (await games.known(gameId)).head;
    if (state.result) break;
    await (state.active === seat ? a : b).api.game.submit({ gameId, seq, command: aggressive(legalCommands(state)) });
  }
  await b.api.replay.get({ gameId });
}

async function meet(a: Member, b: Member, ranked: boolean, wait: Wait): Promise<string> {
  if (!ranked) {
    const { id } = await a.api.challenge.create({ deckId: a.deckId, to: b.name });
    return (await b.api.challenge.accept({ id, deckId: b.deckId })).gameId;
  }
  for (const { api, deckId } of [a, b]) await api.queue.join({ deckId, mode: 'ranked' });
  for (let tries = 0; tries < 100; tries++) {
    await b.api.queue.status();
    const { gameId } = await a.api.queue.status();
    if (gameId) return gameId;
    await wait(10_000);
  }
  throw new Error('The queue never paired two members.');
}

/** The offer and the challenge are left to expire, as so many are. */
async function linger(services: Services, { api, deckId, session }: Member, friend: Member): Promise<void> {
  await api.collection.buyPack({ requestId: randomUUID() }).catch(ifRefused);
  await api.collection.openPack({ requestId: randomUUID() }).catch(ifRefused);
  const binders = await api.trade.binders({ name: friend.name }).catch(ifRefused);
  const give = binders?.mine.slice(0, 1).map(({ id }) => id) ?? [];
  if (give.length > 0)
    await api.trade.offer({ requestId: randomUUID(), to: friend.name, give, get: [] }).catch(ifRefused);
  await api.challenge.create({ deckId, to: friend.name }).catch(ifRefused);
  await Promise.all([api.history.list(), api.inbox.list(), api.player.leaderboard()]);
  await endSession(services.db, { ...session, sessionId: randomUUID() });
}

/** Every member plays one game, and returns how many that made. */
export async function clubNight(services: Services, members: Member[], wait: Wait): Promise<number> {
  const waiting = [...members];
  const anyone = (): Member | undefined => waiting.splice(Math.floor(random() * waiting.length), 1)[0];
  let games = 0;
  for (let [a, b] = [anyone(), anyone()]; a && b; [a, b] = [anyone(), anyone()]) {
    await play(services, await meet(a, b, games++ % 2 === 0, wait), a, b);
    await linger(services, a, b);
    await wait(10 * 60_000);
  }
  return games;
}
