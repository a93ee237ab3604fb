import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { deckCode } from '@/engine/collection';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { contest } from '@/server/testing/games';

const { archetypes, starters, cards: ALL } = CURRENT_RULESET;
const commons = ALL.filter(({ rarity, set }) => rarity === 'common' && set === 'tide').map(({ id }) => id);
const brew = (variant: number) => archetypes[0].cards.with(0, commons[variant]);

describeSite('published decks', (site) => {
  async function publish({ api }: TestPlayer, cards = brew(0), name = 'My brew') {
    const deck = await api.deck.create({ name, cards: [...cards] });
    return { deckId: deck.id, ...(await api.deck.publish(deck)) };
  }
  const shownOf = async ({ name }: TestPlayer, reader = site.visitor, query = {}) =>
    (await reader.deck.browse(query)).decks.filter(({ author }) => author === name);

  test('one is a snapshot, which only its author withdraws', async () => {
    const [author, other] = [await site.player(), await site.player()];
    const { deckId, id, code } = await publish(author);
    expect(await author.api.deck.publish({ id: deckId })).toEqual({ id, code });
    await author.api.deck.save({ id: deckId, name: 'Changed', cards: [], version: 1 });
    await other.api.deck.withdraw({ id });
    expect(await shownOf(author)).toMatchObject([{ name: 'My brew', code: deckCode(brew(0)), record: null }]);
    await expect(author.api.deck.publish({ id: deckId })).rejects.toThrow('not ready');
    await author.api.deck.withdraw({ id });
    expect(await shownOf(author)).toEqual([]);
  });

  test('it is hidden by privacy, a block or a ban, and goes with a report or the account', async () => {
    const [author, reader, host] = [await site.player(), await site.player(), await site.staff('host')];
    const { deckId } = await publish(author);
    await reader.api.player.block({ name: author.name, blocked: true });
    expect(await shownOf(author, reader.api)).toEqual([]);
    await author.api.account.setPrivateHistory({ privateHistory: true });
    expect([await shownOf(author), await shownOf(author, author.api)].map(({ length }) => length)).toEqual([0, 1]);
    await expect(author.api.deck.publish({ id: deckId })).rejects.toThrow('private');
    await author.api.account.setPrivateHistory({ privateHistory: false });
    await host.api.moderation.ban({ name: author.name, banned: true });
    expect(await shownOf(author)).toEqual([]);
    await host.api.moderation.ban({ name: author.name, banned: false });

    await reader.api.moderation.report({
      reason: 'published-deck',
      deckId: (await publish(author, brew(1), 'Rude')).id,
    });
    const [report] = await host.api.moderation.queue();
    await host.api.moderation.judge({ id: report.id, upheld: true });
    expect(await shownOf(author)).toMatchObject([{ name: 'My brew' }]);
    await author.api.account.delete({ password: PASSWORD });
    expect(await site.visitor.deck.withCode({ code: deckCode(brew(0)) })).toEqual([]);
  });

  test('an upheld report takes the name from the saved deck too, and a new name does not save the publication', async () => {
    const [author, reader, host] = [await site.player(), await site.player(), await site.staff('host')];
    const [rude, twin] = [await publish(author, brew(2), 'Rude'), await publish(author, brew(3), 'Rude')];
    await reader.api.moderation.report({ reason: 'published-deck', deckId: rude.id });
    await publish(author, brew(2), 'Rude!');
    const [report] = await host.api.moderation.queue();
    await host.api.moderation.judge({ id: report.id, upheld: true });
    expect(await shownOf(author)).toEqual([]);
    expect(await author.api.deck.get({ id: twin.deckId })).toMatchObject({ name: 'A deck' });
  });

  test('browsing narrows by school, card and means, and pages to the end', async () => {
    const authors = [await site.player(), await site.player(), await site.player()];
    for (const author of authors) for (let variant = 0; variant < 10; variant++) await publish(author, brew(variant));
    await expect(publish(authors[0], brew(10))).rejects.toThrow('Withdraw one first');
    await expect(publish(await site.player(), brew(0), 'Shit deck')).rejects.toThrow('Rename the deck');

    const first = await site.visitor.deck.browse({ school: 'ember' });
    const second = await site.visitor.deck.browse({ school: 'ember', cursor: first.nextCursor });
    expect([first.decks.length, second.decks.length, second.nextCursor]).toEqual([3 + 24, 6, null]);
    expect(await shownOf(authors[0], site.visitor, { card: commons[3] })).toHaveLength(1);
    expect((await authors[0].api.deck.browse({ mine: true })).decks).toMatchObject(
      Array(10).fill({ author: authors[0].name }),
    );
    expect((await authors[0].api.deck.browse({ affordable: true })).decks).toMatchObject([
      { name: starters[0].name, author: null },
    ]);
  });
});

describeSite('match-ups', (site) => {
  async function playerOf(archetype: number) {
    const player = await site.player();
    const { id } = await player.api.deck.create({ name: 'Mine', cards: [...archetypes[archetype].cards] });
    return { ...player, deckId: id };
  }

  async function beat(winner: TestPlayer, loser: TestPlayer, rated = true) {
    const { id } = await winner.api.challenge.create({
      deckId: winner.deckId,
      format: 'open',
      clock: { days: 1 },
      rated,
    });
    const { gameId } = await loser.api.challenge.accept({ id, deckId: loser.deckId, rated });
    await contest({
      gameId,
      seats: (await winner.api.game.get({ gameId })).seat === 0 ? [winner, loser] : [loser, winner],
    });
    await loser.api.game.concede({ gameId });
  }

  test('the table is the bots’ until players have played enough, and is then theirs alone', async () => {
    const bots = await site.visitor.statistics.matchups();
    expect(bots).toMatchObject({ source: 'bots', playersGames: 0 });
    expect(bots.scores[0][1] + bots.scores[1][0]).toBeCloseTo(1);

    const [ember, sea, hidden] = [await playerOf(1), await playerOf(9), await playerOf(9)];
    await hidden.api.account.setPrivateHistory({ privateHistory: true });
    for (let game = 0; game < 4; game++) await beat(ember, sea);
    await beat(hidden, ember);
    await beat(ember, await playerOf(1));
    await beat(await playerOf(9), ember, false);
    await site.settle();
    expect(await site.visitor.statistics.matchups()).toEqual({ ...bots, playersGames: 3 });
    const record = async () => (await site.visitor.deck.withCode({ code: deckCode(archetypes[1].cards) }))[0].record;
    expect(await record()).toMatchObject({ source: 'bots' });

    for (const table of ['matchup_tallies', 'list_tallies'])
      await site.db.execute(sql`update ${sql.identifier(table)} set wins = 300 * wins, losses = 300 * losses`);
    const { source, decks, scores, samples } = await site.visitor.statistics.matchups();
    const [row, column] = ['Midnight Library', 'Last Light'].map((name) => decks.indexOf(name));
    expect([source, scores[row][column], samples[row][column], scores[0][2]]).toEqual(['players', 1, 900, null]);
    expect(await record()).toMatchObject({ source: 'players', value: 1, sample: 900 });
  });

  test('a bot plays a deck from its code or its text, for no reward', async () => {
    const { api, deckId } = await site.player();
    const code = deckCode(brew(0), 'sea');
    for (const against of [code, `Sorcerer: Sea\n${brew(0).join('\r\n')}`]) {
      const game = await api.bot.start({ deckId, against });
      await api.game.concede(game);
      const { seat, terms } = await api.game.get(game);
      const { cards, sorcerer } = (await api.replay.get(game)).record.setup.decks[1 - seat];
      expect([
        deckCode(
          cards.map(({ card }) => card),
          sorcerer,
        ),
        terms.rewards,
      ]).toEqual([code, false]);
    }
    await expect(api.bot.start({ deckId, against: '19 Kraken\n1 Qqqqq' })).rejects.toThrow('Line 2');
    await expect(api.bot.start({ deckId, against: '20 Kraken', format: 'open' })).rejects.toThrow('only 2 of Kraken');
    await expect(api.bot.start({ deckId, against: code.slice(0, -3) })).rejects.toThrow('cut short');
  });
});
