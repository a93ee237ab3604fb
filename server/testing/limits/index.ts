// For the `limits` benchmark. Each module's `testing/limits.ts` gives every one of its procedures its heaviest input, in an
// order in which each finds something to do. A test fails if one is missing.
import { randomUUID } from 'node:crypto';
import { type httpClient, PASSWORD } from '../client';
import { fan, type Hoard, HOARDER, OUTLAW } from './seed';

type Client = ReturnType<typeof httpClient>;

export interface Stage extends Hoard {
  me: Client;
  friend: Client;
}

export interface Call {
  /** May first make what the call needs, which is not measured. `index` counts the calls of the batch. */
  input: (stage: Stage, index: number) => unknown;
  /** By default a query fills a batch, and a mutation is sent a few times. */
  times?: number;
  /** The benchmark cannot arrange for it to succeed, so what is measured is its refusal. */
  refused?: true;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const call = (input: Call['input'] = () => undefined): Call => ({ input });
export const given = (input: object): Call => call(() => input);
export const once = (input: Call['input']): Call => ({ input, times: 1 });
export const flood = (input: Call['input'], count = 20): Call => ({ input, times: count });
export const refused = (input: Call['input']): Call => ({ input, refused: true });
export const each = (names: string, made: Call): Record<string, Call> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, made]));

export const fresh = (input: object = {}): object => ({ requestId: randomUUID(), ...input });
export const longest = call(({ gameId, grownGameId }, index) => ({ gameId: index % 2 ? grownGameId : gameId }));
export const aFan = call((_, index) => ({ name: fan(index + 1) }));
export const outlaw = { name: OUTLAW, password: PASSWORD };

export const challenged = ({ friend, friendsDeckId }: Stage): Promise<{ id: string }> =>
  friend.challenge.create.mutate({ deckId: friendsDeckId, to: HOARDER, clock: null });

export async function leaveGame({ me }: Stage): Promise<void> {
  const { gameId } = await me.queue.status.query();
  if (gameId) await me.game.concede.mutate({ gameId });
}

export async function acceptance(stage: Stage): Promise<{ id: string; deckId: string }> {
  await leaveGame(stage);
  return { id: (await challenged(stage)).id, deckId: stage.deckId };
}

export async function liveGame(stage: Stage): Promise<{ gameId: string }> {
  const { gameId } = await stage.me.queue.status.query();
  return { gameId: gameId ?? (await stage.me.challenge.accept.mutate(await acceptance(stage))).gameId };
}
