import { randomBytes } from 'node:crypto';
import { createTRPCClient, createWSClient, httpLink, wsLink } from '@trpc/client';
import WebSocket from 'ws';
import type { AppRouter } from '../modules';

export const PASSWORD = 'correct horse';

/** The z keeps the prefix and the hex digits from spelling a word that is banned in names. */
export const freshName = (prefix = 'p') => `${prefix}z${randomBytes(4).toString('hex').slice(1)}`;

export function httpClient(url: string, cookie = '') {
  return createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/api/trpc`, headers: { cookie } })] });
}

/** `url` may be a function, which is asked again at each reconnection. */
export function socketClient(url: string | (() => string), cookie = '') {
  class SignedInSocket extends WebSocket {
    constructor(address: string) {
      super(address, { headers: { cookie } });
    }
  }
  const socket = createWSClient({
    url: () => `${(typeof url === 'string' ? url : url()).replace('http', 'ws')}/ws`,
    WebSocket: SignedInSocket as never,
    retryDelayMs: () => 200,
  });
  return { api: createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] }), socket };
}

const cookiesOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

/** Signs in through next-auth as a script would. Gives the Cookie header, or throws the form's message. */
export async function signIn(url: string, name: string, password = PASSWORD) {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const response = await fetch(`${url}/api/auth/callback/credentials`, {
    method: 'POST',
    headers: { cookie: cookiesOf(csrf) },
    body: new URLSearchParams({ name, password, json: 'true', ...(await csrf.json()) }),
  });
  if (!response.ok) throw new Error(new URL((await response.json()).url).searchParams.get('error')!);
  return cookiesOf(response);
}

export async function newAccount(url: string, name = freshName(), bot?: true) {
  await httpClient(url).account.signUp.mutate({ name, password: PASSWORD, bot });
  const cookie = await signIn(url, name);
  const api = httpClient(url, cookie);
  return { name, cookie, api, deckId: (await api.deck.list.query())[0]!.id };
}

export type Account = Awaited<ReturnType<typeof newAccount>>;

/** Starts a game by a challenge, which needs no wait. `seats` holds the two in seat order. */
export async function challengeGame<A extends Account>(
  a: A,
  b: A,
  clock?: { turnSeconds: number; bankSeconds: number } | null,
) {
  const { id } = await a.api.challenge.create.mutate({ deckId: a.deckId, to: b.name, clock });
  const { gameId } = await b.api.challenge.accept.mutate({ id, deckId: b.deckId });
  const seats: [A, A] = (await a.api.game.get.query({ gameId })).seat === 0 ? [a, b] : [b, a];
  return { gameId, seats };
}
