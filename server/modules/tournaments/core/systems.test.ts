import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { games } from '@/server/modules/game';
import { describeOnPostgres, describeSite } from '@/server/testing';
import { advanceTournament, advanceTournaments } from './advance';
import { tournaments } from './tables';
import { begun, club } from './testing/club';

describeSite('systems', (site) => {
  test('a Swiss pairs each round after the break, and gives standings, replays and trophies', async () => {
    const { id, get, after, lose, named } = await begun(site, 5, { rounds: 2, breakSeconds: 30, rated: true });
    const { pairings, state } = await get();
    expect([state, ...pairings.map(({ gameIds }) => gameIds.length)]).toEqual(['running', 1, 1, 0]);
    const [gameId] = pairings[0]!.gameIds;
    expect(await named(pairings[0]!.players[0]).api.queue.status()).toMatchObject({ state: 'playing', gameId });
    expect(await site.visitor.game.get({ gameId: gameId! })).toMatchObject({
      mode: 'event',
      terms: { format: 'open', ratingPool: 'live', sourceId: null },
    });

    await lose();
    expect(await after()).toMatchObject({ stage: 'break', round: 1 });
    await expect(site.visitor.replay.get({ gameId: gameId! })).rejects.toThrow('still hidden');
    await expect(site.visitor.event.deck({ id, player: 1 })).rejects.toThrow('hidden until');
    expect(await after(30)).toMatchObject({ stage: 'playing', round: 2 });
    await lose();
    const { standings, ...event } = await after();
    expect(event.state).toBe('finished');
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(18);
    expect((await site.visitor.replay.get({ gameId: gameId! })).record).not.toBeNull();
    expect((await site.visitor.event.deck({ id, player: 1 })).cards).toHaveLength(20);
    expect(await site.visitor.event.trophies({ name: standings[0]!.name })).toMatchObject([
      { id, place: 1, players: 5 },
    ]);
    expect(await site.visitor.event.trophies({ name: standings[3]!.name })).toEqual([]);
  });

  test('a best of three changes the first seat, and a knockout plays on after a draw', async () => {
    const { live, after, lose, named } = await begun(site, 2, { system: 'knockout', bestOf: 3 });
    const seats = [];
    for (const loser of [0, 1, null, 1] as const) {
      const [{ players, liveGameId }] = await live();
      const game = { gameId: liveGameId! };
      seats.push((await named(players[0]).api.game.get(game)).seat);
      if (loser === null) for (const name of players) await named(name).api.game.offerDraw(game);
      else await lose(loser);
      await after(8);
    }
    expect(seats).toEqual([0, 1, 0, 1]);
    expect(await after()).toMatchObject({
      state: 'finished',
      pairings: [{ score: [2, 1], verdict: { outcome: 'first' } }],
    });
  });

  test('an arena pairs again those who are present, until its time is up', async () => {
    const { id, desk, players, after, lose } = await club(site, 3, { system: 'arena', minutes: 10 });
    for (const { api } of players.slice(0, 2)) await api.queue.status();
    await desk.start({ id });
    await lose();
    const { pairings } = await after(31);
    expect(pairings.map(({ numbers }) => numbers.toSorted().join())).toEqual(['1,2', '1,2']);
    await after(600);
    const { state, standings } = await after();
    expect([state, ...standings.map(({ points }) => points)]).toEqual(['finished', 4, 1, 0]);
  });

  test('an event starts at its set time, with each deck as it is then, and those who are away sit out', async () => {
    const startsAt = new Date(Date.now() + 60_000).toISOString();
    const { id, players, organiser, get } = await club(site, 3, { startsAt, checkIn: true, format: 'anything' });
    const { api, deckId } = organiser;
    await api.deck.save({ ...(await api.deck.get({ id: deckId })), cards: Array(5).fill('banish') });
    const second = players[1]!;
    await second.api.deck.save({ ...(await second.api.deck.get({ id: second.deckId })), sorcerer: 'sea' });
    for (const { api } of players.slice(0, 2)) await api.queue.status();
    await advanceTournaments(site.services);
    expect((await get()).state).toBe('open');
    await site.db
      .update(tournaments)
      .set({ startsAt: new Date(Date.now() - 1000) })
      .where(eq(tournaments.id, id));
    await advanceTournaments(site.services);
    await api.deck.delete({ id: deckId });
    expect((await get()).state).toBe('running');
    expect((await api.event.deck({ id, player: 1 })).cards).toEqual(Array(5).fill('banish'));
    expect((await second.api.event.deck({ id, player: 2 })).sorcerer).toBe('sea');
    expect((await players[2]!.api.event.get({ id })).me?.status).toBe('absent');
  });
});

describeOnPostgres('several servers', (site) => {
  test('pair each round once, and give each pairing one game', async () => {
    const { id, get, lose } = await begun(site, 8, { rounds: 3 });
    const servers = [site.services, await site.anotherServer(), await site.anotherServer()];
    for (let round = 1; round <= 3; round++) {
      await lose();
      await Promise.all(servers.map((server) => advanceTournament(server, id)));
    }
    const { state, pairings, log } = await get();
    expect([state, pairings.length, log.length]).toEqual(['finished', 12, 2]);
    expect(await site.db.$count(games, eq(games.sourceId, id))).toBe(12);
  });
});
