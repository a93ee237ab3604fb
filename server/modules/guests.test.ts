import { randomUUID } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import { expect, test } from 'vitest';
import { performTask } from '../operator';
import { describeSite, describeWithClock, PASSWORD, type TestPlayer, type TestSite } from '../testing';
import { freshName } from '../testing/client';
import { contest, playOn, type TestGame } from '../testing/games';
import { createCaller } from '.';
import { noteGuestLeft, resolveSession, seatGuest, signIn, sweepGuests } from './account';
import { purseOf } from './collection';
import { club } from './tournaments/core/testing/club';

const DAY = 24 * 3600_000;

async function byLink(from: TestPlayer, to: TestPlayer, format: 'standard' | 'open' = 'standard'): Promise<TestGame> {
  const { id } = await from.api.challenge.create({ deckId: from.deckId, format });
  const { gameId } = await to.api.challenge.accept({ id, deckId: to.deckId });
  return { gameId, seats: (await from.api.game.get({ gameId })).seat === 0 ? [from, to] : [to, from] };
}

async function sessionOf(site: TestSite, { id }: TestPlayer) {
  const token = await encode({ token: { sub: id, sessionVersion: 1 }, secret: 'secret' });
  return resolveSession(site.db, 'secret', { cookie: `next-auth.session-token=${token}` });
}

describeSite('guests', (site) => {
  test('a guest has a labelled name, and a deck for every format', async () => {
    const { name, api } = await site.guest();
    expect(name).toMatch(/^\[Guest\] [A-Z][a-z]+ \d+$/);
    const decks = await api.deck.list();
    for (const format of ['standard', 'open', 'classic', 'anything'])
      expect(decks.some(({ playable }) => playable[format])).toBe(true);
  });

  test('a game with a guest pays and honours nobody, and can be played again', async () => {
    const [guest, member] = [await site.guest(), await site.player()];
    const game = await byLink(member, guest);
    const { gameId } = game;
    await contest(game);
    await guest.api.game.concede({ gameId });
    await site.settle();
    for (const { api } of [guest, member])
      expect(await api.reward.forGame({ gameId })).toMatchObject({ withheld: 'no-rewards' });
    expect((await member.api.player.profile({ name: member.name })).achievements).toEqual([]);
    await guest.api.challenge.rematch({ gameId });
    expect((await member.api.challenge.rematch({ gameId })).gameId).not.toBeNull();
  });

  test('a game that began with a guest honours nobody, though they have signed up since', async () => {
    const [guest, member] = [await site.guest(), await site.player()];
    const game = await byLink(guest, member);
    await contest(game);
    await member.api.game.concede({ gameId: game.gameId });
    const name = freshName();
    await guest.api.account.signUp({ name, password: PASSWORD });
    await site.settle();
    expect((await member.api.player.profile({ name })).achievements).toEqual([]);
  });

  test('a guest is never rated, makes nothing but a link, and is given nothing', async () => {
    const [guest, member] = [await site.guest(), await site.player()];
    const { deckId, name } = guest;
    const challenge = await member.api.challenge.create({ deckId: member.deckId, rated: true, clock: { days: 1 } });
    const event = await member.api.event.create({ name: 'For stakes', rated: true });
    const listed = await member.api.challenge.create({ deckId: member.deckId, listed: true });
    const refused = [
      () => guest.api.challenge.accept({ ...listed, deckId }),
      () => guest.api.challenge.accept({ id: challenge.id, deckId, rated: true }),
      ...[{ rated: true }, { listed: true }, { to: member.name }].map(
        (terms) => () => guest.api.challenge.create({ deckId, ...terms }),
      ),
      () => guest.api.event.join({ id: event.id, deckId }),
      () => guest.api.queue.join({ deckId, mode: 'casual' }),
      () => member.api.friend.add({ name }),
      () => member.api.challenge.create({ deckId: member.deckId, to: name, rated: true }),
    ];
    for (const call of refused) await expect(call()).rejects.toMatchObject({ refusal: { code: 'not-for-guests' } });
    for (const [task, ...args] of [['grant-packs', '1'], ['role', 'host'], ['rename', 'Somebody'], ['reset-password']])
      expect(JSON.stringify(await performTask(site.services, task, [name, ...args]).catch(String))).toContain(
        'A guest cannot',
      );

    const open = await member.api.event.create({ name: 'For fun' });
    await guest.api.event.join({ id: open.id, deckId });
    expect((await guest.api.event.get({ id: open.id })).me).toMatchObject({ status: 'in' });
  });

  test('a guest who wins an event is given its prize at once, and has it on signing up', async () => {
    const { id, organiser, desk, after } = await club(site, 1, { system: 'knockout' });
    const [guest, host] = [await site.guest(), await site.staff('host')];
    await guest.api.event.join({ id, deckId: guest.deckId });
    await desk.start({ id });
    await organiser.api.game.concede({ gameId: (await after()).pairings[0].liveGameId });
    await after();
    await host.api.host.awardPrizes({ eventId: id, packs: [3] });
    expect(await guest.api.inbox.list()).toContainEqual(expect.objectContaining({ kind: 'packs-granted', packs: 3 }));
    await guest.api.account.signUp({ name: freshName(), password: PASSWORD });
    expect((await purseOf(site.db, guest.id)).packs).toBe(3);
  });

  test('signing up in the middle of a game keeps it, ends the guest’s session, and can be repeated', async () => {
    const [guest, other] = [await site.guest(), await site.guest()];
    const game = await byLink(guest, other, 'open');
    await playOn(game, 4);
    const form = { name: freshName(), password: PASSWORD, requestId: randomUUID() };
    const answer = await guest.api.account.signUp(form);
    expect(await site.visitor.account.signUp(form)).toEqual(answer);
    expect(await sessionOf(site, guest)).toBeNull();

    const viewer = await signIn(site.services, 'here', form.name, PASSWORD);
    const api = createCaller({ services: site.services, viewer, address: 'here' });
    await playOn({ ...game, seats: game.seats.map((seat) => (seat === guest ? { ...seat, api } : seat)) });
    expect((await api.history.list({})).games).toMatchObject([{ id: game.gameId }]);
    expect((await api.deck.list()).filter(({ playable }) => playable.standard)).toHaveLength(1);
    expect(await performTask(site.services, 'audit', [])).toMatchObject({ ok: true });
  });

  test('signing up keeps the chosen starter and the decks in use, and gives back the rest', async () => {
    const [{ api }, member] = [await site.guest(), await site.player()];
    const [, played, offered, entered] = await api.deck.list();
    await api.game.concede(await api.bot.start({ deckId: played.id }));
    await api.challenge.create({ deckId: offered.id, format: 'open' });
    await api.event.join({ ...(await member.api.event.create({ name: 'For fun' })), deckId: entered.id });
    await api.account.signUp({ name: freshName(), password: PASSWORD, starter: 'shorefolk' });
    const kept = (await api.deck.list()).map(({ name }) => name);
    expect(kept).toEqual(['Shorefolk', played.name, offered.name, entered.name]);
  });

  test('of two sign-ups by one guest, one wins', async () => {
    const { api } = await site.guest();
    const tries = await Promise.allSettled(
      [0, 1].map(() => api.account.signUp({ name: freshName(), password: PASSWORD })),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('a guest who signs in to another account is told where their games are', async () => {
    const [guest, member] = [await site.guest(), await site.player()];
    await noteGuestLeft(site.services, await sessionOf(site, guest), member.id);
    expect(await member.api.inbox.list()).toMatchObject([{ kind: 'guest-left', guest: guest.name }]);
  });

  test('an address can seat 60 guests an hour', async () => {
    const limited = await site.anotherServer({ SORCERY_RATE_LIMITS: 'on' });
    for (let count = 0; count < 60; count++) await seatGuest(limited, 'a club');
    await expect(seatGuest(limited, 'a club')).rejects.toThrow('Too many guests');
  });

  test('an invite code admits no new guest, and those who are here play on', async () => {
    const [guest, host] = [await site.guest(), await site.staff('host')];
    await host.api.host.changeSettings({ inviteCode: 'candle' });
    await expect(site.guest()).rejects.toThrow('no guests');
    expect(await sessionOf(site, guest)).not.toBeNull();
    await host.api.host.changeSettings({ inviteCode: '' });
  });

  test.for([{ guests: false }, { membersOnly: true }])('with %o there are no guests', async (change) => {
    const [guest, host] = [await site.guest(), await site.staff('host')];
    await host.api.host.changeSettings(change);
    await expect(site.guest()).rejects.toThrow('no guests');
    expect([await sessionOf(site, guest), (await site.visitor.site.get()).guests]).toEqual([null, false]);
    await host.api.host.changeSettings({ guests: true, inviteCode: '', membersOnly: false });
    expect(await sessionOf(site, guest)).not.toBeNull();
  });
});

describeWithClock('unused guests', (site) => {
  test('go after 30 days, unless they have come back or signed up', async () => {
    const [gone, back, joined] = [await site.guest(), await site.guest(), await site.guest()];
    const name = freshName();
    await joined.api.account.signUp({ name, password: PASSWORD });
    await site.pass(29 * DAY);
    await sessionOf(site, back);
    await site.pass(2 * DAY);
    await sweepGuests(site.services);
    const exists = (name: string) => site.visitor.player.profile({ name }).then(Boolean, () => false);
    expect(await Promise.all([gone.name, back.name, name].map(exists))).toEqual([false, true, true]);
  });
});
