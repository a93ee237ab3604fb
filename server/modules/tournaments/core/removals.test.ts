import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { isMade } from '@/engine/made';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { newMadeCard } from '@/server/testing/workshop';
import { begun, club } from './testing/club';

async function makeSet({ api }: TestPlayer) {
  const cards = ['Rude Moth', 'Fine Moth'].map((name) => ({ ...newMadeCard(name), flavour: `Tale of a ${name}` }));
  for (const card of cards) await api.workshop.saveCard({ card });
  const set = { id: randomUUID(), name: 'Moths', cardIds: cards.map(({ id }) => id) };
  await api.workshop.saveSet(set);
  return { setId: set.id, made: set.cardIds };
}

describeSite('what is taken out of events', (site) => {
  test('a removed card leaves an event that has not begun, and loses its words in one that has', async () => {
    const [author, moderator] = [await site.player(), await site.staff('moderator')];
    const { setId, made } = await makeSet(author);
    const [open, running] = [await club(site, 2, { setId }), await begun(site, 2, { setId, decks: 'sealed' })];
    const { id, desk, organiser } = open;
    await desk.join({ id, deckId: organiser.deckId, made });
    await organiser.api.moderation.report({ reason: 'card', cardId: made[0]! });
    await moderator.api.moderation.judge({ id: (await moderator.api.moderation.queue()).at(-1)!.id, upheld: true });

    expect(JSON.stringify([await open.get(), await running.get()])).not.toContain('Rude');
    const { cards } = await desk.deck({ id, player: 1 });
    expect([cards.length, cards.filter(isMade)]).toEqual([20, [made[1]]]);
    expect((await organiser.api.inbox.list()).map(({ kind }) => kind)).toContain('event-deck-changed');
    await expect(desk.join({ id, deckId: organiser.deckId, made })).rejects.toThrow('not in this set');
    expect((await running.after(600)).pairings[0]!.gameIds).toHaveLength(1);
  });

  test('the staff can call off a player’s event, and a moderator not a host’s', async () => {
    const [moderator, host] = [await site.staff('moderator'), await site.staff('host')];
    const { id, get, organiser } = await club(site, 2);
    await moderator.api.event.cancel({ id });
    expect(await get()).toMatchObject({ stage: 'cancelled', log: [{ act: { kind: 'called-off' } }] });
    expect((await host.api.moderation.log({})).acts[0]).toMatchObject({ kind: 'call-off', subject: organiser.name });
    await expect(moderator.api.event.cancel(await host.api.event.create({ name: 'Ours' }))).rejects.toThrow(
      'Only a host',
    );
  });

  test('a deleted account’s words go from its events, from others’ that bring its set, and from notices', async () => {
    const leaver = await site.player();
    const { setId } = await makeSet(leaver);
    const others = await begun(site, 2, { setId, decks: 'sealed' });
    const own = await leaver.api.event.create({ name: 'Moth night', setId });
    const { api, deckId } = others.organiser;
    await api.event.join({ ...own, deckId });
    await leaver.api.workshop.deleteSet({ id: setId });
    await leaver.api.account.delete({ password: PASSWORD });

    const shown = [await api.event.get(own), await others.get(), await api.inbox.list(), await api.event.list()];
    expect(JSON.stringify(shown)).not.toContain('Moth');
    expect(await others.after(600)).toMatchObject({
      name: 'Club night',
      pairings: [{ gameIds: [expect.any(String)] }],
    });
  });
});
