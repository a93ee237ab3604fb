import { eq, sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller } from '@/server/modules';
import { setRole } from '@/server/modules/account';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { freshName } from '@/server/testing/client';
import { TOURNAMENT_CHANGED } from './store';
import { tournamentPasses } from './tables';
import { begun, club } from './testing/club';

const invitations = async ({ api }: TestPlayer) =>
  (await api.inbox.list()).filter(({ kind }) => kind === 'event-added');

describeSite('entering an event', (site) => {
  test('an invited player stays in their queue, is named only to the organiser, and plays once they accept', async () => {
    const { id, desk, organiser, get, live } = await club(site, 1);
    const guest = await site.player();
    await guest.api.queue.join({ mode: 'ranked', deckId: guest.deckId });
    await desk.add({ id, name: guest.name });
    await desk.add({ id, name: guest.name });
    expect(await invitations(guest)).toMatchObject([{ eventId: id, from: organiser.name }]);
    await expect(desk.start({ id })).rejects.toThrow('needs two players');
    expect((await guest.api.queue.status()).state).toBe('waiting');
    expect((await get()).invitations).toEqual([guest.name]);
    expect(JSON.stringify(await site.visitor.event.get({ id }))).not.toContain(guest.name);
    expect(await guest.api.event.get({ id })).toMatchObject({ invited: true, me: null });

    await guest.api.event.join({ id });
    await desk.start({ id });
    expect((await live())[0]!.players).toContain(guest.name);
    expect((await get()).invitations).toEqual([]);
  });

  test('an organiser cannot ask again after a refusal, pester with new events, or get past a block', async () => {
    const [organiser, guest, blocker] = [await site.player(), await site.player(), await site.player()];
    const { event } = organiser.api;
    const inviteToNew = async ({ name }: TestPlayer) => {
      const { id } = await event.create({ name: 'Come and play' });
      await event.add({ id, name });
      return id;
    };
    const id = await inviteToNew(guest);
    await guest.api.event.leave({ id });
    await expect(event.add({ id, name: guest.name })).rejects.toThrow('has declined');
    await inviteToNew(guest);
    await inviteToNew(guest);
    await expect(inviteToNew(guest)).rejects.toThrow('other invitations today');
    expect(await invitations(guest)).toHaveLength(3);
    await blocker.api.player.block({ name: organiser.name, blocked: true });
    await expect(inviteToNew(blocker)).rejects.toThrow('cannot be in one event');
  });

  test('lifting a drop does not put the player back into the pairings', async () => {
    const { id, desk, players } = await begun(site, 4);
    await desk.drop({ id, player: 2 });
    await desk.add({ id, name: players[1]!.name });
    expect((await players[1]!.api.event.get({ id })).me?.status).toBe('left');
    await expect(desk.add({ id, name: players[1]!.name })).rejects.toThrow('come back themselves');
  });

  test('an act that changes nothing makes no page load the event again', async () => {
    const { id, desk, organiser, players } = await club(site, 3, { listsOpen: true });
    await desk.drop({ id, player: 3 });
    let heard = 0;
    onTestFinished(site.services.hints.subscribe(TOURNAMENT_CHANGED, id, () => (heard += 1)));
    await (await site.player()).api.event.leave({ id });
    await desk.join({ id, deckId: organiser.deckId });
    await desk.openLists({ id });
    await desk.drop({ id, player: 3 });
    expect(heard).toBe(0);
    await desk.start({ id });
    heard = 0;
    await desk.start({ id });
    await desk.resume({ id });
    await desk.join({ id });
    expect(heard).toBe(0);
    await players[1]!.api.event.leave({ id });
    expect(heard).toBeGreaterThan(0);
  });

  test('a private player is not named to someone who has only entered', async () => {
    const { id, desk, players } = await club(site, 3);
    const [, hermit, other] = players;
    await hermit!.api.account.setPrivateHistory({ privateHistory: true });
    const reads = async ({ api }: TestPlayer) => JSON.stringify(await api.event.get({ id })).includes(hermit!.name);
    expect(await reads(other!)).toBe(false);
    await desk.start({ id });
    const late = await site.player();
    await late.api.event.join({ id, deckId: late.deckId });
    expect([await reads(other!), await reads(late)]).toEqual([true, false]);
  });
});

describeSite('a pass', (site) => {
  async function closedSite(inviteCode = 'owl feathers') {
    const services = await site.anotherServer({ SORCERY_INVITE_CODE: inviteCode });
    const outsider = createCaller({ services, viewer: null, address: '127.0.0.1' });
    const signUp = (inviteCode: string | null, name = freshName()) =>
      outsider.account.signUp({ name, password: PASSWORD, inviteCode: inviteCode! });
    return { services, outsider, signUp };
  }

  test('is not given to a member, nor through their projector', async () => {
    const { services, outsider } = await closedSite();
    const { id, organiser } = await club(site, 1);
    const { event } = organiser.on(services);
    expect(await (await site.staff('moderator')).on(services).event.pass({ id })).toEqual(expect.any(String));
    expect(await event.pass({ id })).toBeNull();
    expect(await outsider.event.pass({ id, key: await event.projectorKey({ id }) })).toBeNull();
  });

  test('lets a newcomer in, which the staff’s log shows, until it expires', async () => {
    const { services, outsider, signUp } = await closedSite();
    const moderator = await site.staff('moderator');
    const { event, moderation } = moderator.on(services);
    const { id } = await event.create({ name: 'Friday' });
    const key = await event.projectorKey({ id });
    const [pass, name] = [await outsider.event.pass({ id, key }), freshName()];
    expect(await event.pass({ id })).toBe(pass);
    await signUp(pass, name);
    expect((await moderation.log({})).acts[0]).toMatchObject({ kind: 'admit', actor: moderator.name, subject: name });
    for (const guess of [id, 'a\u0000b']) await expect(signUp(guess)).rejects.toThrow('not the invite code');

    await site.db
      .update(tournamentPasses)
      .set({ expiresAt: sql`expires_at - interval '12 hours'` })
      .where(eq(tournamentPasses.eventId, id));
    await expect(signUp(pass)).rejects.toThrow('run out');
    expect(await outsider.event.pass({ id, key })).toBeNull();
    await expect(signUp(await event.pass({ id }))).resolves.toHaveProperty('recoveryCode');
  });

  test('dies with its event, the invite code, or its issuer’s place on the staff', async () => {
    const { services, signUp } = await closedSite();
    const moderator = await site.staff('moderator');
    const { event } = moderator.on(services);
    const [cancelled, open] = [await event.create({ name: 'Friday' }), await event.create({ name: 'Monday' })];
    const [first, second] = [await event.pass(cancelled), await event.pass(open)];
    await event.cancel(cancelled);
    await expect(signUp(first)).rejects.toThrow('run out');
    await expect((await closedSite('new code')).signUp(second)).rejects.toThrow('run out');
    await signUp(second);
    await setRole(site.db, moderator.id, 'player');
    await expect(signUp(second)).rejects.toThrow('run out');
  });
});
