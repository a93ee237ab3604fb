import { randomUUID } from 'node:crypto';
import { callTRPCProcedure } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, test, vi } from 'vitest';
import { describeError } from '../platform/log';
import { describeSite, PASSWORD, type TestPlayer } from '../testing';
import { startGame } from '../testing/games';
import { appRouter } from '.';

/** Things that belong to the owner, which the wrong player must not get at. */
let owned: { name: string; deckId: string; gameId: string; challengeId: string; tradeId: string; copyId: string };
const request = () => ({ requestId: randomUUID() });

const [OK, SIGN_IN, FORBIDDEN, MISSING] = ['OK', 'UNAUTHORIZED', 'FORBIDDEN', 'NOT_FOUND'];
const none = () => undefined;
const game = () => ({ gameId: owned.gameId });
const player = () => ({ name: owned.name });
const trade = () => ({ id: owned.tradeId });
const password = () => ({ password: 'the password of the owner' });

/** For each procedure: an input that names the owner's things, the answer signed out, and the answer to another player. */
const ACCESS: Record<string, [input: () => unknown, signedOut: string, wrongPlayer: string]> = {
  'account.signUp': [() => ({ ...player(), password: PASSWORD }), 'CONFLICT', 'CONFLICT'],
  'account.recover': [() => ({ ...player(), recoveryCode: '', password: PASSWORD }), SIGN_IN, SIGN_IN],
  'account.me': [none, SIGN_IN, OK],
  'account.watch': [none, SIGN_IN, OK],
  'account.setPrivateHistory': [() => ({ privateHistory: false }), SIGN_IN, OK],
  'account.changePassword': [() => ({ ...password(), newPassword: PASSWORD }), SIGN_IN, FORBIDDEN],
  'account.newRecoveryCode': [password, SIGN_IN, FORBIDDEN],
  'account.signOutEverywhere': [none, SIGN_IN, OK],
  'account.export': [none, SIGN_IN, OK],
  'account.delete': [password, SIGN_IN, FORBIDDEN],
  'bot.start': [() => ({ deckId: owned.deckId, level: 'novice' }), SIGN_IN, MISSING],
  'challenge.create': [() => ({ deckId: owned.deckId }), SIGN_IN, MISSING],
  'challenge.rematch': [game, SIGN_IN, FORBIDDEN],
  'challenge.accept': [() => ({ id: owned.challengeId, deckId: owned.deckId }), SIGN_IN, FORBIDDEN],
  'challenge.close': [() => ({ id: owned.challengeId }), SIGN_IN, FORBIDDEN],
  'challenge.get': [() => ({ id: owned.challengeId }), OK, OK],
  'challenge.mine': [none, SIGN_IN, OK],
  'challenge.listed': [none, OK, OK],
  'collection.get': [none, SIGN_IN, OK],
  'collection.copies': [() => ({ card: 'air-elemental' }), SIGN_IN, OK],
  'collection.spares': [none, SIGN_IN, OK],
  'collection.buyPack': [request, SIGN_IN, 'PRECONDITION_FAILED'],
  'collection.openPack': [request, SIGN_IN, OK],
  'collection.craft': [() => ({ ...request(), cards: ['standstill'] }), SIGN_IN, 'PRECONDITION_FAILED'],
  'collection.dissolve': [() => ({ ...request(), copyIds: [owned.copyId] }), SIGN_IN, 'CONFLICT'],
  'deck.list': [none, SIGN_IN, OK],
  'deck.get': [() => ({ id: owned.deckId }), SIGN_IN, MISSING],
  'deck.create': [() => ({ name: 'Mine', cards: [] }), SIGN_IN, OK],
  'deck.import': [() => ({ name: 'Mine', text: 'Banish' }), SIGN_IN, OK],
  'deck.save': [() => ({ id: owned.deckId, name: 'Mine', cards: [], version: 1 }), SIGN_IN, MISSING],
  // Deleting what one does not have is a harmless repeat.
  'deck.delete': [() => ({ id: owned.deckId }), SIGN_IN, OK],
  'game.get': [game, OK, OK],
  'game.submit': [() => ({ ...game(), seq: 0, command: { type: 'end' } }), SIGN_IN, FORBIDDEN],
  'game.concede': [game, SIGN_IN, FORBIDDEN],
  'game.watch': [game, OK, OK],
  'game.watchTable': [game, OK, OK],
  'game.offerDraw': [game, SIGN_IN, FORBIDDEN],
  'game.declineDraw': [game, SIGN_IN, FORBIDDEN],
  'game.emote': [() => ({ ...game(), emote: 'hello' }), SIGN_IN, FORBIDDEN],
  'game.live': [none, OK, OK],
  'history.list': [() => ({ player: owned.name }), FORBIDDEN, FORBIDDEN],
  'player.profile': [player, OK, OK],
  'player.leaderboard': [none, OK, OK],
  'player.online': [none, OK, OK],
  'player.blocked': [none, SIGN_IN, OK],
  'player.block': [() => ({ ...player(), blocked: false }), SIGN_IN, OK],
  'queue.join': [() => ({ deckId: owned.deckId, mode: 'casual' }), SIGN_IN, MISSING],
  'queue.leave': [none, SIGN_IN, OK],
  'queue.status': [none, SIGN_IN, OK],
  'queue.counts': [none, OK, OK],
  'replay.get': [game, 'PRECONDITION_FAILED', 'PRECONDITION_FAILED'],
  'reward.today': [none, SIGN_IN, OK],
  'reward.forGame': [game, SIGN_IN, OK],
  'statistics.record': [() => ({ player: owned.name }), FORBIDDEN, FORBIDDEN],
  'statistics.cards': [none, OK, OK],
  'trade.list': [none, SIGN_IN, OK],
  'trade.inbox': [none, SIGN_IN, OK],
  'trade.binders': [player, SIGN_IN, FORBIDDEN],
  'trade.offer': [() => ({ ...request(), to: owned.name, give: [owned.copyId], get: [] }), SIGN_IN, FORBIDDEN],
  'trade.accept': [trade, SIGN_IN, MISSING],
  'trade.decline': [trade, SIGN_IN, MISSING],
  'trade.withdraw': [trade, SIGN_IN, MISSING],
};

const procedures = appRouter._def.procedures as Record<string, { _def: { type: 'query' } }>;

test('every procedure has a row in the table of access', () => {
  expect(Object.keys(ACCESS).sort()).toEqual(Object.keys(procedures).sort());
});

describeSite('access', (site) => {
  let owner: TestPlayer;
  let stranger: TestPlayer;

  beforeAll(async () => {
    const { gameId, seats } = await startGame(site);
    [owner, stranger] = [seats[0], await site.player()];
    await owner.api.account.setPrivateHistory({ privateHistory: true });
    await owner.api.account.changePassword({ password: PASSWORD, newPassword: password().password });
    const challenge = await owner.api.challenge.create({ deckId: owner.deckId, to: seats[1].name });
    const [copy] = await owner.api.collection.copies({ card: 'air-elemental' });
    owned = {
      name: owner.name,
      deckId: owner.deckId,
      gameId,
      challengeId: challenge.id,
      tradeId: randomUUID(),
      copyId: copy!.id,
    };
    await site.db.execute(sql`insert into trades (id, from_id, to_id, request_id, expires_at)
      values (${owned.tradeId}, ${owner.id}, ${seats[1].id}, ${randomUUID()}, now() + interval '1 day')`);
  });

  async function answer(path: string, caller: TestPlayer | null) {
    const viewer = caller && { id: caller.id, name: caller.name, sessionVersion: 1 };
    const ctx = { runtime: site.runtime, viewer, address: '127.0.0.1' };
    const { type } = procedures[path]!._def;
    const getRawInput = async () => ACCESS[path]![0]();
    try {
      let output = await callTRPCProcedure({
        router: appRouter,
        path,
        type,
        ctx,
        getRawInput,
        signal: undefined,
        batchIndex: 0,
      });
      if (output?.[Symbol.asyncIterator]) {
        const stream = output;
        output = await stream.next();
        await stream.return();
      }
      const text = JSON.stringify(output) ?? '';
      for (const secret of [owner.id, owned.deckId, owned.copyId, owned.tradeId, '"hand":[', 'argon2']) {
        if (text.includes(secret)) return `shows ${secret}`;
      }
      return OK;
    } catch (error) {
      return error.code;
    }
  }

  test('every procedure answers as its row says, and leaves the owner untouched', async () => {
    const before = await owner.api.account.export();
    const answers: Record<string, string[]> = {};
    for (const path of Object.keys(ACCESS)) answers[path] = [await answer(path, null), await answer(path, stranger)];
    expect(answers).toEqual(Object.fromEntries(Object.entries(ACCESS).map(([path, row]) => [path, row.slice(1)])));
    expect(await owner.api.account.export()).toEqual(before);
  });

  test("a failed query's parameters reach neither the caller nor the log", async () => {
    await site.db.execute(sql`alter table accounts add constraint nobody_joins check (name <> 'Unlucky')`);
    const onError = vi.fn();
    const response = await fetchRequestHandler({
      endpoint: '',
      router: appRouter,
      onError,
      createContext: () => ({ runtime: site.runtime, viewer: null, address: '127.0.0.1' }),
      req: new Request('http://localhost/account.signUp', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name: 'Unlucky', password: PASSWORD }),
      }),
    });
    expect((await response.json()).error).toEqual({
      message: 'Something went wrong on the server. Please try again.',
      code: -32603,
      data: { code: 'INTERNAL_SERVER_ERROR', httpStatus: 500, path: 'account.signUp' },
    });
    const logged = JSON.stringify(describeError(onError.mock.calls[0]![0].error));
    expect(logged).toContain('nobody_joins');
    expect(logged).not.toContain('argon2');
  });
});
