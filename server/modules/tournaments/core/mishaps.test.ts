import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditLedger } from '@/server/modules/collection';
import { enforceDeadlines, liveGames } from '@/server/modules/game';
import { describeSite, PASSWORD } from '@/server/testing';
import { playOn, startGame } from '@/server/testing/games';
import { awardPrizes } from './prizes';
import { begun, club } from './testing/club';

describeSite('what really happens', (site) => {
  test('at the time limit a game goes to whoever has more life, and added time and a pause put that off', async () => {
    const { id, desk, live, after, named } = await begun(site, 2, { minutes: 10 });
    const [{ players, liveGameId }] = await live();
    const game = { gameId: liveGameId!, seats: [named(players[0]), named(players[1])] } as Parameters<typeof playOn>[0];
    const lives = async () =>
      (await site.visitor.game.get({ gameId: game.gameId })).view.players.map(({ life }) => life);
    while (new Set(await lives()).size === 1) await playOn(game, 1);
    await desk.addTime({ id, minutes: 5 });
    expect((await after(11 * 60)).pairings[0]!.verdict).toBeNull();
    await desk.pause({ id });
    const { remainingMs } = await after();
    expect((await after()).remainingMs).toBe(remainingMs);
    await desk.resume({ id });
    const [first, second] = await lives();
    const { pairings, log } = await after(4 * 60);
    expect(pairings[0]!.verdict).toEqual({ outcome: first! > second! ? 'first' : 'second', by: 'time' });
    expect(log.map(({ act }) => act.kind)).toEqual(['resumed', 'paused', 'time-added', 'started']);
  });

  test('a no-show forfeits and sits out until they come back, and a latecomer is in the next round', async () => {
    const { id, live, after, lose, named, players } = await begun(site, 4, { rounds: 3, breakSeconds: 30 });
    const [{ players: names, liveGameId }] = await live();
    const absent = named(names[0]);
    for (let turn = 0; turn < 3; turn++) {
      await site.db
        .update(liveGames)
        .set({ deadline: sql`0` })
        .where(eq(liveGames.gameId, liveGameId!));
      await enforceDeadlines(site.services);
    }
    await lose();
    expect((await after()).pairings[0]!.verdict).toEqual({ outcome: 'second', by: 'forfeit' });
    const late = await site.player();
    players.push(late);
    await late.api.event.join({ id, deckId: late.deckId });
    const paired = async () =>
      (await after(30)).pairings.filter(({ verdict }) => verdict?.by !== 'play').flatMap((each) => each.players);
    expect((await paired()).slice(2)).toEqual(expect.arrayContaining([late.name]));
    expect((await absent.api.queue.status()).state).toBe('idle');
    await absent.api.event.join({ id });
    await lose();
    await after();
    expect((await paired()).slice(2)).toContain(absent.name);
  });

  test('a match waits for a player who is in another game, but not for ever', async () => {
    const { id, desk, players, after } = await club(site, 2);
    await startGame(site, 'challenge', [players[1]!, await site.player()]);
    await desk.start({ id });
    expect((await after(60)).pairings).toMatchObject([{ gameIds: [], verdict: null }]);
    expect(await players[1]!.api.inbox.list()).toContainEqual(expect.objectContaining({ kind: 'event-waiting' }));
    await after(240);
    expect((await after()).standings).toMatchObject([{ name: players[0]!.name, points: 3 }, { points: 0 }]);
  });

  test('leaving or deleting an account forfeits, and with nobody left to pair the event ends', async () => {
    const { id, players, after } = await begun(site, 4, { rounds: 3 });
    await players[1]!.api.event.leave({ id });
    await players[2]!.api.event.leave({ id });
    expect(await players[3]!.api.account.export()).toMatchObject({ events: { entered: [{ id }] } });
    await players[3]!.api.account.delete({ password: PASSWORD });
    await after();
    const event = await after();
    expect(event).toMatchObject({ state: 'finished', round: 1 });
    expect(JSON.stringify(event)).not.toContain(players[3]!.name);
  });

  test("the organiser's rulings stop the game, are logged, and cannot save their own rating", async () => {
    const { id, desk, live, get, named } = await begun(site, 4, { rated: true });
    const [own, other] = (await live()).sort((a, b) => Number(b.numbers.includes(1)) - Number(a.numbers.includes(1)));
    await expect(desk.correct({ id, table: own!.table, round: own!.round, outcome: 'draw' })).rejects.toThrow(
      'your own rated game',
    );
    await desk.drop({ id, player: other!.numbers[0] });
    expect((await site.visitor.game.get({ gameId: other!.liveGameId! })).result?.reason).toBe('aborted');
    await expect(named(other!.players[0]).api.event.join({ id })).rejects.toThrow('dropped you');
    await desk.add({ id, name: other!.players[0] });
    await desk.end({ id });
    await desk.correct({ id, table: other!.table, round: other!.round, outcome: 'first' });
    const { log, standings } = await get();
    expect(log.map(({ act }) => act.kind)).toEqual(['corrected', 'ended', 'undropped', 'dropped', 'started']);
    expect(standings[0]).toMatchObject({ name: other!.players[0], points: 3 });
    expect(await site.visitor.event.trophies({ name: standings[0]!.name })).toMatchObject([{ place: 1 }]);
  });

  test("a private player is named only to the event's own people, and the host's prizes are paid once", async () => {
    const { id, players, get, lose, after, named } = await begun(site, 2);
    const { api, name } = players[1]!;
    await api.account.setPrivateHistory({ privateHistory: true });
    await expect(awardPrizes(site.db, id, [3])).rejects.toThrow('has finished');
    await lose();
    const winner = named((await after()).standings[0]!.name);
    expect(JSON.stringify(await get())).toContain(name);
    expect(JSON.stringify(await site.visitor.event.get({ id }))).not.toContain(name);
    await expect(site.visitor.event.deck({ id, player: 2 })).rejects.toThrow('private');

    expect(await awardPrizes(site.db, id, [3, 1, 1])).toBe(2);
    await expect(awardPrizes(site.db, id, [3])).rejects.toThrow('had its prizes');
    expect(await winner.api.inbox.list()).toContainEqual(expect.objectContaining({ kind: 'packs-granted', packs: 3 }));
    expect(await auditLedger(site.db)).toEqual([]);
  });
});
