import { expect, test } from 'vitest';
import { ECONOMY } from '@/engine/collection';
import { describeSite } from '@/server/testing';
import { passTurns, playOn, startGame } from '@/server/testing/games';
import { aggressive } from '@/server/testing/strategy';
import { auditLedger } from '../cards';
import { payGame } from '../cards/testing';

describeSite('rewards', (site) => {
  test('a game played to its end pays both players what their result screens say, the winner more', async () => {
    const game = await startGame(site);
    await playOn(game);
    const { gameId, seats } = game;
    const paid = [];
    for (const { api } of seats) {
      const { lines } = (await api.reward.forGame({ gameId }))!;
      const gold = lines.reduce((sum, line) => sum + line.gold, 0);
      expect(await api.collection.get()).toMatchObject({
        gold,
        boundDust: ECONOMY.welcomeDust + ECONOMY.newcomer.dust,
      });
      paid.push(lines[0]!.gold);
    }
    const { winner } = (await seats[0].api.game.get({ gameId })).result!;
    const { win, other } = ECONOMY.gameGold.person;
    expect(paid).toEqual([0, 1].map((index) => (index === winner ? win : other)));
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('an early concession pays nobody', async () => {
    const game = await startGame(site, 'challenge');
    await playOn(game, 4);
    await game.seats[0].api.game.concede({ gameId: game.gameId });
    for (const { api } of game.seats)
      expect(await api.collection.get()).toMatchObject({ gold: 0, dust: ECONOMY.welcomeDust });
  });

  test('a win on life pays though the loser only passed, and the loser gets nothing', async () => {
    const game = await startGame(site);
    const { gameId, seats } = game;
    for (;;) {
      const { seq, legal, result } = await seats[0].api.game.get({ gameId: game.gameId });
      if (result) break;
      if (legal.length > 0) await seats[0].api.game.submit({ gameId, seq, command: aggressive(legal) });
      else await passTurns(game, 1);
    }
    expect(await seats[0].api.reward.forGame({ gameId: game.gameId })).toMatchObject({ withheld: null });
    expect(await seats[1].api.reward.forGame({ gameId: game.gameId })).toEqual({ withheld: 'too-short', lines: [] });
  });

  test('one opponent pays three times a day, and the first win once', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const rewards = [];
    for (let game = 0; game < 4; game++) rewards.push(await payGame(site, a, b));
    rewards.push(await payGame(site, a, b, { endedAt: new Date('2030-01-02T00:00Z') }));
    expect(rewards.map(({ withheld }) => withheld)).toEqual([null, null, null, 'same-opponent', null]);
    const firstWins = rewards.map(({ lines }) => lines.some(({ label }) => label.startsWith('First win')));
    expect(firstWins).toEqual([true, false, false, false, true]);
  });

  test('bots pay less, and five times a day', async () => {
    const player = await site.player();
    for (let game = 0; game < 5; game++) {
      expect((await payGame(site, player, null)).lines[0]!.gold).toBe(ECONOMY.gameGold.bot.win);
    }
    expect((await payGame(site, player, null)).withheld).toBe('same-opponent');
  });

  test('a game with any deck or unowned cards pays nothing, and no game pays twice', async () => {
    const [player, friend] = [await site.player(), await site.player()];
    const withheldFrom = async ({ gameId }: { gameId: string }) => {
      await player.api.game.concede({ gameId });
      return (await player.api.reward.forGame({ gameId }))!.withheld;
    };
    const { id } = await player.api.challenge.create({ deckId: player.deckId, format: 'anything' });
    expect(await withheldFrom(await friend.api.challenge.accept({ id, deckId: friend.deckId }))).toBe('no-rewards');
    const borrowed = await player.api.deck.import({ name: 'Borrowed', text: '20 Banish' });
    expect(await withheldFrom(await player.api.bot.start({ deckId: borrowed.id, level: 'novice' }))).toBe('no-rewards');
    expect(await withheldFrom(await player.api.bot.start({ deckId: player.deckId, level: 'novice' }))).toBe(
      'too-short',
    );
    await payGame(site, player, null, { id: 'twice' });
    const once = await player.api.collection.get();
    await payGame(site, player, null, { id: 'twice' });
    expect(await player.api.collection.get()).toEqual(once);
  });
});
