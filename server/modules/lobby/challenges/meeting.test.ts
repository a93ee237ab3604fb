import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { expireChallenges } from '.';
import { challenges } from './tables';

const meet = ({ api, deckId }: TestPlayer, id: string) => api.challenge.meet({ id, deckId });

describeSite('the two players of a challenge', (site) => {
  async function linked() {
    const [a, b] = [await site.player(), await site.player()];
    return { a, b, id: (await a.api.challenge.create({ deckId: a.deckId })).id };
  }

  async function finished() {
    const { gameId, seats } = await startGame(site);
    await seats[0].api.game.concede({ gameId });
    return { gameId, a: seats[0], b: seats[1] };
  }

  test('meet once the sender is back, who is told once that someone waited', async () => {
    const { a, b, id } = await linked();
    expect([await meet(b, id), await meet(b, id)]).toEqual([{ absence: 'away' }, { absence: 'away' }]);
    expect(await a.api.inbox.list()).toMatchObject([{ kind: 'challenge-awaited', challengeId: id, from: b.name }]);
    await a.api.queue.status();
    const started = await meet(b, id);
    expect(await a.api.queue.status()).toEqual({ state: 'playing', ...started });
    expect(await meet(b, id)).toEqual(started);
  });

  test('wait while the sender changes their deck, or plays someone else', async () => {
    const { a, b, id } = await linked();
    site.services.presence.enter(a.id);
    const deck = await a.api.deck.get({ id: a.deckId });
    const { version } = await a.api.deck.save({ ...deck, cards: [] });
    expect(await meet(b, id)).toEqual({ absence: 'changing-deck' });
    await a.api.deck.save({ ...deck, version });
    await startGame(site, 'challenge', [a, await site.player()]);
    expect(await meet(b, id)).toEqual({ absence: 'playing' });
    await a.api.challenge.close({ id });
    await expect(meet(b, id)).rejects.toThrow('no longer open');
  });

  test('accept does not wait, and tells a sender who is away', async () => {
    const { a, b, id } = await linked();
    const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId });
    await b.api.challenge.accept({ id, deckId: b.deckId });
    expect(await a.api.inbox.list()).toMatchObject([{ kind: 'challenge-accepted', gameId }]);
  });

  test('hear that a rematch was declined, that it expired, and that the other has left', async () => {
    const { gameId, a, b } = await finished();
    const leave = site.services.presence.enter(b.id);
    await b.api.challenge.close({ id: (await a.api.challenge.rematch({ gameId })).id });
    expect(await a.api.challenge.rematchStatus({ gameId })).toMatchObject({
      offer: { status: 'declined' },
      absence: null,
    });
    expect((await a.api.inbox.list())[0]).toMatchObject({ ending: 'declined', rematch: true, from: b.name });

    leave();
    await a.api.challenge.rematch({ gameId });
    await site.db
      .update(challenges)
      .set({ expiresAt: sql`expires_at - interval '5 minutes'` })
      .where(eq(challenges.rematchOf, gameId));
    await Promise.all([expireChallenges(site.db), expireChallenges(site.db)]);
    expect(await a.api.challenge.rematchStatus({ gameId })).toMatchObject({
      offer: { status: 'expired' },
      absence: 'away',
    });
    expect((await a.api.inbox.list()).slice(0, 2)).toMatchObject([{ ending: 'expired' }, { ending: 'declined' }]);
    expect((await b.api.inbox.list())[0]).toMatchObject({ kind: 'challenge-missed', from: a.name });
  });

  test("a link ties a private player's name to a game only for those who play in it", async () => {
    const { a, b, id } = await linked();
    await a.api.account.setPrivateHistory({ privateHistory: true });
    expect(await site.visitor.challenge.get({ id })).toMatchObject({ from: a.name, deckId: null });
    const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId });
    for (const { api } of [a, b]) expect(await api.challenge.get({ id })).toMatchObject({ from: a.name, gameId });

    await a.api.game.concede({ gameId });
    const again = await b.api.challenge.rematch({ gameId });
    for (const reader of [site.visitor, (await site.player()).api]) {
      const told = JSON.stringify([await reader.challenge.get({ id }), await reader.challenge.get({ id: again.id })]);
      expect(told).not.toContain(a.name);
      expect(told).not.toContain(gameId);
    }
  });
});
