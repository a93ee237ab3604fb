import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { FORMATS } from '@/engine/collection';
import { ACHIEVEMENT_IDS, type AchievementId, type Exploit } from '@/engine/honours';
import { solve, startOf } from '@/engine/puzzles';
import { CHAPTERS, ENCOUNTERS, RUN } from '@/engine/solo';
import { describeSite, type TestPlayer, type TestSite } from '@/server/testing';
import {
  contest,
  passTurns,
  playOn,
  startGame,
  startGameByDays,
  type TestGame,
  winRanked,
} from '@/server/testing/games';
import { decide } from '@/server/testing/solo';
import { give, giveCopy, request, traders } from './collection/cards/testing';
import { puzzleWith, STOCK } from './solo/puzzles/stock';
import { begun } from './tournaments/core/testing/club';

async function earnedBy(site: TestSite, { api }: TestPlayer) {
  await site.settle();
  return (await api.honour.mine()).achievements.map(({ id }) => id).sort();
}

describeSite('achievements', (site) => {
  test('they are told once, and unlock looks that the opponent sees', async () => {
    const [a, b] = [await site.player(), await site.player()];
    expect(await earnedBy(site, a)).toEqual([]);
    await expect(a.api.honour.wear({ portrait: 'imp' })).rejects.toThrow('must be earned. Win a game online.');
    const gameId = await winRanked(site, a, b);
    await site.settle();
    await a.api.collection.openPack({ requestId: randomUUID() });
    expect(await earnedBy(site, a)).toEqual(['first-pack', 'first-win', 'ranked-win']);
    expect((await a.api.honour.forGame({ gameId })).achievements).toEqual(['first-win', 'ranked-win']);
    expect(await a.api.inbox.list()).toMatchObject([{ achievements: ['first-pack'] }, { gameId }]);

    await a.api.honour.wear({ portrait: 'imp' });
    await a.api.honour.wear({ cardBack: 'midnight' });
    await a.api.account.setPrivateHistory({ privateHistory: true });
    const game = await startGame(site, 'challenge', [a, b]);
    const seat = game.seats.indexOf(a);
    expect((await b.api.game.get({ gameId: game.gameId })).players[seat]).toMatchObject({
      portrait: 'imp',
      cardBack: 'midnight',
    });
    // They would tell a spectator who "Anonymous" is.
    expect((await site.visitor.game.get({ gameId: game.gameId })).players[seat]).toMatchObject({
      portrait: null,
      cardBack: null,
    });
  });

  /** Nightfall ends a game in which nobody does anything more. */
  async function passToTheEnd(game: TestGame) {
    for (;;) {
      const { result } = await site.visitor.game.get({ gameId: game.gameId });
      if (result) return game.seats[result.winner!];
      await passTurns(game, 1);
    }
  }

  test('an exploit is judged as the game ends', async () => {
    const game = await startGame(site);
    await contest(game);
    const winner = await passToTheEnd(game);
    await site.settle();
    expect((await winner.api.honour.forGame({ gameId: game.gameId })).achievements).toEqual(
      expect.arrayContaining(['hoarder', 'no-attack']),
    );
    expect(
      await earnedBy(
        site,
        game.seats.find((player) => player !== winner)!,
      ),
    ).toEqual([]);
  });

  test('passing until nightfall earns none', async () => {
    const winner = await passToTheEnd(await startGame(site));
    expect(await earnedBy(site, winner)).toEqual([]);
  });
});

describeSite('each achievement comes with its deed, and not a step sooner', (site) => {
  const pair = async () => [await site.player(), await site.player()] as const;

  async function beatBot(player: TestPlayer, level: 'greedy' | 'master') {
    const { gameId } = await player.api.bot.start({ deckId: player.deckId, level });
    await expect
      .poll(
        async () => {
          const { seq, legal } = await player.api.game.get({ gameId });
          const command = legal.find(({ type }) => type === 'play') ?? legal.find(({ type }) => type === 'end');
          await (command ? player.api.game.submit({ gameId, seq, command }) : site.services.bots.resume());
          return command?.type;
        },
        { timeout: 60_000 },
      )
      .toBe('play');
    await decide(site, player, gameId, 'win');
  }

  async function winChallenge(a: TestPlayer, b: TestPlayer, format: 'open' | 'classic') {
    const deckOf = async ({ api }: TestPlayer) =>
      (await api.deck.create({ name: 'Ready', cards: [...FORMATS[format].starters[0].cards] })).id;
    const { id } = await a.api.challenge.create({ deckId: await deckOf(a), format });
    const { gameId } = await b.api.challenge.accept({ id, deckId: await deckOf(b) });
    await contest({ gameId, seats: (await a.api.game.get({ gameId })).seat === 0 ? [a, b] : [b, a] });
    await b.api.game.concede({ gameId });
    return gameId;
  }

  async function winEncounters(player: TestPlayer, from: number, to: number) {
    for (const { id: encounter } of ENCOUNTERS.slice(from, to)) {
      await decide(site, player, (await player.api.campaign.start({ encounter, deckId: player.deckId })).gameId, 'win');
    }
  }

  async function upToBoss(count: number): Promise<Deed> {
    const player = await site.player();
    await winEncounters(player, 0, count - 1);
    return [player, () => winEncounters(player, count - 1, count)];
  }

  const solvePuzzle = ({ api }: TestPlayer, id: string) =>
    api.puzzle.solve({ id, commands: solve(startOf(puzzleWith(id))) });

  async function lastRound(size: number) {
    const event = await begun(site, size, { rounds: 1 });
    return { ...event, finish: () => event.lose().then(() => event.after()) };
  }

  /** A player who is one step short, and that step. */
  type Deed = [TestPlayer, () => Promise<unknown>];

  const DEEDS: Record<Exclude<AchievementId, Exploit>, () => Promise<Deed>> = {
    async 'first-win'() {
      const [a, b] = await pair();
      await winChallenge(b, a, 'open');
      return [a, () => winChallenge(a, b, 'open')];
    },
    async 'fifty-games'() {
      const [a, b] = await pair();
      const gameId = await winChallenge(b, a, 'open');
      for (const [table, key] of [
        ['games', 'id'],
        ['seats', 'game_id'],
        ['moves', 'game_id'],
      ]) {
        await site.db.execute(sql`insert into ${sql.identifier(table)} select copy.*
          from ${sql.identifier(table)} original, generate_series(1, 47) n,
            json_populate_record(original, json_build_object(${key}::text, 'copy' || n)) copy
          where original.${sql.identifier(key)} = ${gameId}`);
      }
      await winChallenge(b, a, 'open');
      return [a, () => winChallenge(b, a, 'open')];
    },
    async 'beat-master'() {
      const player = await site.player();
      await beatBot(player, 'greedy');
      return [player, () => beatBot(player, 'master')];
    },
    async 'ranked-win'() {
      const [a, b] = await pair();
      await winChallenge(a, b, 'open');
      return [a, () => winRanked(site, a, b)];
    },
    async 'classic-win'() {
      const [a, b] = await pair();
      await winChallenge(a, b, 'open');
      return [a, () => winChallenge(a, b, 'classic')];
    },
    async 'days-game'() {
      const [a, b] = await pair();
      const game = await startGameByDays(a, b);
      await contest(game);
      return [a, () => playOn(game)];
    },
    async 'silver-season'() {
      const player = await site.player();
      for (let win = 0; win < 7; win++) await winRanked(site, player, await site.player());
      return [player, async () => winRanked(site, player, await site.player())];
    },
    'first-chapter': () => upToBoss(CHAPTERS[0].encounters.length),
    campaign: () => upToBoss(ENCOUNTERS.length),
    async 'five-goals'() {
      const player = await site.player();
      for (const { id } of ENCOUNTERS.slice(-4)) {
        await site.db.execute(
          sql`insert into campaign_feats (account_id, encounter, feat) values (${player.id}, ${id}, 'goal')`,
        );
      }
      await decide(
        site,
        player,
        (await player.api.campaign.start({ encounter: ENCOUNTERS[0].id, deckId: player.deckId })).gameId,
        'draw',
      );
      return [player, () => winEncounters(player, 0, 1)];
    },
    async 'daily-puzzle'() {
      const player = await site.player();
      const { id } = await player.api.puzzle.daily();
      await player.api.puzzle.solve({ id, commands: [{ type: 'end' }] });
      return [player, () => solvePuzzle(player, id)];
    },
    async puzzler() {
      const player = await site.player();
      const easiest = STOCK.toSorted((a, b) => a.rating - b.rating);
      for (const { id } of easiest.slice(0, 24)) await solvePuzzle(player, id);
      return [player, () => solvePuzzle(player, easiest[24].id)];
    },
    async 'full-run'() {
      const player = await site.player();
      let run = await player.api.run.start();
      const { id } = run;
      while (run.state === 'drafting')
        run = await player.api.run.pick({ id, pick: run.picks.length, card: run.offer[0] });
      const win = async () => decide(site, player, (await player.api.run.play({ id })).gameId, 'win');
      for (let wins = 1; wins < RUN.wins; wins++) await win();
      return [player, win];
    },
    async 'first-pack'() {
      const player = await site.player();
      return [player, () => player.api.collection.openPack(request())];
    },
    async crafter() {
      const player = await site.player();
      await give(site, player, { dust: 1000 });
      return [player, () => player.api.collection.craft({ ...request(), cards: ['haste'] })];
    },
    async trader() {
      const [a, b] = await traders(site);
      const offer = await a.api.trade.offer({
        ...request(),
        to: b.name,
        give: [await giveCopy(site, a, 'haste')],
        get: [],
      });
      return [a, () => b.api.trade.accept(offer)];
    },
    async friend() {
      const [a, b] = await pair();
      await a.api.friend.add({ name: b.name });
      return [a, () => b.api.friend.add({ name: a.name })];
    },
    async 'event-player'() {
      const { players, finish } = await lastRound(2);
      return [players[1], finish];
    },
    async organiser() {
      const small = await lastRound(3);
      await small.finish();
      expect(await earnedBy(site, small.organiser)).not.toContain('organiser');
      const { organiser, finish } = await lastRound(4);
      return [organiser, finish];
    },
  };

  test('all but the six exploits, which the engine’s tests cover, are here', () => {
    expect(ACHIEVEMENT_IDS.filter((id) => !(id in DEEDS))).toEqual([
      'last-gasp',
      'unscathed',
      'full-house',
      'giant',
      'hoarder',
      'no-attack',
    ]);
  });

  test.each(Object.keys(DEEDS))('%s', async (id) => {
    const [player, lastStep] = await DEEDS[id]();
    expect(await earnedBy(site, player)).not.toContain(id);
    await lastStep();
    expect(await earnedBy(site, player)).toContain(id);
  });
});
