import { eq, or } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeOnPostgres, describeOnBoth, PASSWORD } from '../testing';
import { freshName } from '../testing/client';
import { startGame } from '../testing/games';
import { deleteAccount, signIn } from './account';
import { giveCopy, payGame, request, traders } from './collection/cards/testing';
import { questProgress } from './collection/rewards/tables';
import { engagements } from './game';
import { challenges } from './lobby/challenges/tables';

describeOnBoth('membership', (site) => {
  test('a sign-up whose answer was lost gives the same code again, to that request alone', async () => {
    const form = { name: freshName(), password: PASSWORD, ...request() };
    const { signUp, recover } = site.visitor.account;
    const [first, second] = await Promise.all([signUp(form), signUp(form)]);
    expect(second).toEqual(first);
    for (const other of [request(), { requestId: undefined }, { password: 'another password' }]) {
      await expect(signUp({ ...form, ...other })).rejects.toThrow('That name is taken.');
    }
    await recover({ name: form.name, password: PASSWORD, ...first });
    await expect(signUp(form)).rejects.toThrow('That name is taken.');
  });

  test('a recovery whose answer was lost can be repeated, even with another password', async () => {
    const { id, name, recoveryCode } = await site.player();
    const form = { name, recoveryCode, password: 'first attempt', ...request() };
    const { recover } = site.visitor.account;
    const lost = await recover(form);
    expect(await recover({ ...form, password: 'second attempt' })).toEqual(lost);
    expect(await signIn(site.services, 'here', name, 'second attempt')).toMatchObject({ id });
    for (const other of [request(), { recoveryCode: '' }]) {
      await expect(recover({ ...form, ...other })).rejects.toThrow('Wrong name or recovery code.');
    }
    await recover({ name, password: PASSWORD, ...lost });
    await expect(recover(form)).rejects.toThrow('Wrong name or recovery code.');
  });

  test('the export holds quests, rewards, the inbox and challenges both ways, closed ones too', async () => {
    const [a, b] = [await site.player(), await site.player()];
    for (const endedAt of ['2030-01-01', '2030-01-02', '2030-01-03'])
      await payGame(site, a, b, { endedAt: new Date(endedAt) });
    await site.db.insert(questProgress).values({ accountId: a.id, day: '2029-12-31', quest: 'win', progress: 1 });
    await b.api.challenge.close(await a.api.challenge.create({ deckId: a.deckId, to: b.name }));
    await b.api.challenge.create({ deckId: b.deckId, to: a.name });
    expect(await a.api.account.export()).toMatchObject({
      version: 1,
      quests: expect.arrayContaining([{ day: '2029-12-31', quest: 'win', progress: 1 }]),
      rewards: [{ day: '2030-01-01', withheld: null }, {}, {}],
      notices: expect.any(Array),
      challenges: [
        { from: b.name, status: 'open' },
        { to: b.name, status: 'declined' },
      ],
    });
  });
});

describeOnPostgres('deleting an account', (site) => {
  test('leaves nothing that was begun at the same moment', async () => {
    for (let round = 0; round < 6; round++) {
      const [leaver, other] = await traders(site);
      const [mine, theirs] = [await giveCopy(site, leaver, 'haste'), await giveCopy(site, other, 'haste')];
      const link = await other.api.challenge.create({ deckId: other.deckId });
      const attempts = [
        () => leaver.api.challenge.create({ deckId: leaver.deckId }),
        () => other.api.challenge.create({ deckId: other.deckId, to: leaver.name }),
        () => leaver.api.trade.offer({ ...request(), to: other.name, give: [mine], get: [] }),
        () => other.api.trade.offer({ ...request(), to: leaver.name, give: [theirs], get: [] }),
        () => leaver.api.queue.join({ deckId: leaver.deckId, mode: 'casual' }),
        () => leaver.api.deck.create({ name: 'Late', cards: [] }),
        () => leaver.api.challenge.accept({ ...link, deckId: leaver.deckId }),
      ];
      // In each round, the deletion sets out at another place among the rest.
      const started = attempts.toSpliced(round, 0, () => deleteAccount(site.services, leaver.id)).map((go) => go());
      await Promise.all([started[round], Promise.allSettled(started)]);
      const late = await Promise.allSettled(attempts.map((go) => go()));
      expect(late.filter(({ status }) => status === 'fulfilled')).toEqual([]);

      const involved = or(eq(challenges.challengerId, leaver.id), eq(challenges.challengedId, leaver.id));
      expect(await site.db.$count(challenges, involved)).toBe(0);
      expect(await site.db.$count(engagements, eq(engagements.accountId, leaver.id))).toBe(0);
      expect(await leaver.api.deck.list()).toEqual([]);
      expect((await other.api.trade.list()).open).toEqual([]);
      expect(await other.api.queue.status()).toMatchObject({ gameId: null });
    }
  });

  test('works for both players of a game at once', async () => {
    const { gameId, seats } = await startGame(site);
    await Promise.all(seats.map(({ id }) => deleteAccount(site.services, id)));
    expect((await site.visitor.game.get({ gameId })).result).not.toBeNull();
  });
});
