// Plays out a few days of a small site, through procedures and commands alone, so that it can run on any release.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Account, httpClient, PASSWORD, signIn } from '../client';
import { aggressive } from '../strategy';
import { newMadeCard } from '../workshop';

export type Operator = (...args: string[]) => Promise<void>;

const request = () => ({ requestId: randomUUID() });

/** Plays up to `count` moves for these players, or to the end. It waits while a bot is to move. */
async function play(gameId: string, players: Account[], count = Infinity) {
  for (let made = 0, index = 0; made < count;) {
    const { api } = players[index % players.length]!;
    const { seq, legal, result } = await api.game.get.query({ gameId });
    if (result) break;
    if (legal.length > 0) {
      await api.game.submit.mutate({ gameId, seq, command: aggressive(legal) });
      made++;
    } else if (++index % players.length === 0) await sleep(players.length === 1 ? 200 : 0);
  }
  return gameId;
}

async function queue(mode: 'ranked' | 'casual', pair: Account[]) {
  for (const { api, deckId } of pair) await api.queue.join.mutate({ deckId, mode });
  for (;;) {
    const [first] = await Promise.all(pair.map(({ api }) => api.queue.status.query()));
    if (first!.gameId) return first!.gameId;
    await sleep(250);
  }
}

async function challenge(from: Account, to: Account, terms = {}) {
  const { id } = await from.api.challenge.create.mutate({ deckId: from.deckId, to: to.name, ...terms });
  return (await to.api.challenge.accept.mutate({ id, deckId: to.deckId })).gameId;
}

async function againstBot({ api }: Account, deckId: string) {
  return (await api.bot.start.mutate({ deckId, level: 'novice' })).gameId;
}

async function trade(a: Account, b: Account, operator: Operator) {
  for (const { api, name } of [a, b]) {
    await operator('grant-packs', name, '10');
    await api.collection.openPack.mutate({ ...request(), count: 5 });
    await api.collection.openPack.mutate({ ...request(), count: 8 });
  }
  const { mine, theirs } = await a.api.trade.binders.query({ name: b.name });
  const offer = (index: number) =>
    a.api.trade.offer.mutate({ ...request(), to: b.name, give: [mine[index]!.id], get: [theirs[index]!.id] });
  await b.api.trade.accept.mutate(await offer(0));
  await b.api.trade.decline.mutate(await offer(1));
  await offer(2);
  await a.api.collection.dissolve.mutate({ ...request(), copyIds: [mine[3]!.id] });
  await a.api.collection.craft.mutate({ ...request(), cards: ['banish'] });
}

/** A published card in a set, and a finished game in which it was played. */
async function invent(a: Account, b: Account) {
  const [card, setId] = [newMadeCard(), randomUUID()];
  await a.api.workshop.saveCard.mutate({ card });
  await a.api.workshop.publish.mutate({ id: card.id, published: true });
  await b.api.workshop.like.mutate({ id: card.id, liked: true });
  await a.api.workshop.saveSet.mutate({ id: setId, name: 'Moths', cardIds: [card.id] });
  const gameId = await play(await challenge(a, b, { setId, made: [card.id, card.id] }), [a, b]);
  return { cardId: card.id, setId, gameId };
}

/** A finished tournament of one round with a prize, and one that has not begun. */
async function holdEvents(players: Account[], operator: Operator) {
  const { event } = players[0]!.api;
  const [over, open] = [
    await event.create.mutate({ name: 'Club night', rounds: 1 }),
    await event.create.mutate({ name: 'Next week' }),
  ];
  for (const { api, deckId } of players) {
    for (const { id } of [over, open]) await api.event.join.mutate({ id, deckId });
  }
  await event.start.mutate(over);
  while ((await event.get.query(over)).stage !== 'finished') {
    const [first] = await Promise.all(players.map(({ api }) => api.queue.status.query()));
    await (first!.gameId ? play(first!.gameId, players) : sleep(250));
  }
  await operator('award', over.id, '2');
  return { over: over.id, open: open.id };
}

/** A run whose deck is drafted, and which has lost one game. */
async function beginRun({ api }: Account) {
  await api.run.start.mutate();
  for (;;) {
    const { id, offer, picks } = (await api.run.current.query()).run!;
    if (offer.length === 0) return api.game.concede.mutate({ gameId: (await api.run.play.mutate({ id })).gameId });
    await api.run.pick.mutate({ id, pick: picks.length, card: offer[0]! });
  }
}

/** Keeper and Þóra end in a ranked game, with an offer open between them, and Hermit in one against a bot. */
export async function liveSmallSite(url: string, operator: Operator) {
  async function join(name: string) {
    const { recoveryCode } = await httpClient(url).account.signUp.mutate({ name, password: PASSWORD });
    const cookie = await signIn(url, name);
    const api = httpClient(url, cookie);
    return { name, cookie, api, recoveryCode, deckId: (await api.deck.list.query())[0]!.id };
  }
  const [keeper, thora, hermit] = [await join('Keeper'), await join('Þóra'), await join('Hermit')];
  const [leaver, outlaw] = [await join('Leaver'), await join('Outlaw')];
  const { id: unowned } = await hermit.api.deck.import.mutate({ name: 'Borrowed “bones”', text: '20 Air Elemental' });

  const finished = [
    await play(await queue('ranked', [keeper, thora]), [keeper, thora]),
    await play(await queue('ranked', [keeper, hermit]), [keeper, hermit]),
    await play(await queue('ranked', [thora, leaver]), [thora, leaver]),
    await play(await queue('casual', [keeper, thora]), [keeper, thora]),
    await play(await challenge(keeper, thora, { clock: null }), [keeper, thora]),
    await play(await challenge({ ...hermit, deckId: unowned }, keeper, { format: 'anything' }), [hermit, keeper]),
    await play(await againstBot(thora, thora.deckId), [thora]),
  ];
  const drawn = await play(await challenge(thora, hermit), [thora, hermit], 12);
  for (const { api } of [thora, hermit]) await api.game.offerDraw.mutate({ gameId: drawn });
  const conceded = await play(await queue('casual', [keeper, outlaw]), [keeper, outlaw], 4);
  await operator('ban', outlaw.name);

  const made = await invent(keeper, thora);
  const events = await holdEvents([keeper, thora], operator);
  await beginRun(thora);
  const days = await play(await challenge(hermit, keeper, { clock: { days: 7 } }), [hermit, keeper], 6);
  await keeper.api.friend.add.mutate({ name: thora.name });
  await thora.api.friend.add.mutate({ name: keeper.name });

  await trade(keeper, thora, operator);
  await leaver.api.account.delete.mutate({ password: PASSWORD });
  await hermit.api.account.setPrivateHistory.mutate({ privateHistory: true });
  await hermit.api.player.block.mutate({ name: thora.name, blocked: true });
  await hermit.api.challenge.create.mutate({ deckId: unowned, to: keeper.name, format: 'anything' });
  await thora.api.challenge.create.mutate({ deckId: thora.deckId, listed: true });

  const bot = await play(await againstBot(hermit, unowned), [hermit], 3);
  while ((await hermit.api.game.get.query({ gameId: bot })).legal.length === 0) await sleep(200);
  const ranked = await play(await queue('ranked', [keeper, thora]), [keeper, thora], 9);
  finished.push(drawn, conceded, made.gameId);
  return { players: [keeper, thora, hermit], finished, live: { ranked, bot, days }, made, events };
}
