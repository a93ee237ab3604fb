// Every procedure with its heaviest input, in an order in which each finds something to do. A test fails if one is missing.
import { randomUUID } from 'node:crypto';
import { MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { MADE_LIMITS } from '@/engine/made';
import { ENCOUNTERS } from '@/engine/solo';
import { type httpClient, PASSWORD } from '@/server/testing/client';
import { LONG_DECK } from '@/server/testing/long-game';
import { newBrowser } from '@/server/testing/push';
import { newMadeCard } from '@/server/testing/workshop';
import { fan, FRIEND, type Hoard, HOARDER } from './seed';

type Client = ReturnType<typeof httpClient>;

export interface Stage extends Hoard {
  me: Client;
  friend: Client;
}

export interface Call {
  /** May first make what the call needs, which is not measured. `index` counts the calls of the batch. */
  input: (stage: Stage, index: number) => unknown;
  /** By default a query fills a batch, and a mutation is sent a few times. */
  times?: number;
  /** The benchmark cannot arrange for it to succeed, so what is measured is its refusal. */
  refused?: true;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const call = (input: Call['input'] = () => undefined): Call => ({ input });
const given = (input: object): Call => call(() => input);
const once = (input: Call['input']): Call => ({ input, times: 1 });
const flood = (input: Call['input'], count = 20): Call => ({ input, times: count });
const refused = (input: Call['input']): Call => ({ input, refused: true });
const each = (names: string, made: Call): Record<string, Call> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, made]));

const fresh = (input: object = {}): object => ({ requestId: randomUUID(), ...input });
const longest = call(({ gameId, grownGameId }, index) => ({ gameId: index % 2 ? grownGameId : gameId }));
const event = call(({ eventId }) => ({ id: eventId }));
const aFan = call((_, index) => ({ name: fan(index + 1) }));
const outlaw = { name: fan(250), password: PASSWORD };

const challenged = ({ friend, friendsDeckId }: Stage): Promise<{ id: string }> =>
  friend.challenge.create.mutate({ deckId: friendsDeckId, to: HOARDER, clock: null });

async function leaveGame({ me }: Stage): Promise<void> {
  const { gameId } = await me.queue.status.query();
  if (gameId) await me.game.concede.mutate({ gameId });
}

async function acceptance(stage: Stage): Promise<{ id: string; deckId: string }> {
  await leaveGame(stage);
  return { id: (await challenged(stage)).id, deckId: stage.deckId };
}

async function liveGame(stage: Stage): Promise<{ gameId: string }> {
  const { gameId } = await stage.me.queue.status.query();
  return { gameId: gameId ?? (await stage.me.challenge.accept.mutate(await acceptance(stage))).gameId };
}

async function ownTurn(stage: Stage): Promise<object> {
  const [game, command] = [await liveGame(stage), { type: 'end' } as const];
  const { seq, legal } = await stage.me.game.get.query(game);
  return {
    ...game,
    command,
    ...(legal.length ? { seq } : await stage.friend.game.submit.mutate({ ...game, seq, command })),
  };
}

async function gift({ me }: Stage, index: number) {
  const { mine } = await me.trade.binders.query({ name: FRIEND });
  return { requestId: randomUUID(), to: FRIEND, give: [mine[index]!.id], get: [] };
}

async function request({ friend }: Stage): Promise<{ id: string }> {
  const { theirs } = await friend.trade.binders.query({ name: HOARDER });
  return friend.trade.offer.mutate({ requestId: randomUUID(), to: HOARDER, give: [], get: [theirs.at(-1)!.id] });
}

async function draftedRun({ me }: Stage): Promise<{ id: string }> {
  for (;;) {
    const { id, offer, picks } = (await me.run.current.query()).run!;
    if (offer.length === 0) return { id };
    await me.run.pick.mutate({ id, pick: picks.length, card: offer[0]! });
  }
}

const GAMES = {
  ...each('game.get replay.get reward.forGame honour.forGame challenge.rematchStatus', longest),
  'game.poll': call(({ grownGameId }) => ({ gameId: grownGameId, seq: 0 })),
  'game.watch': call(({ gameId }) => ({ gameId, lastEventId: 0 })),
  'game.follow': call(({ grownGameId }) => ({ gameId: grownGameId })),
  ...each('game.live game.byDays queue.status queue.counts challenge.mine challenge.listed', call()),
  'history.list': given({ limit: 200 }),
  'queue.join': call(({ deckId }) => ({ deckId, mode: 'ranked' })),
  'queue.leave': call(),
  'challenge.create': call(({ deckId, setId }) => ({ deckId, setId })),
  ...each(
    'challenge.get challenge.set',
    call(async ({ me }) => ({ id: (await me.challenge.mine.query())[0]!.id })),
  ),
  'challenge.close': once(async (stage) => ({ id: (await challenged(stage)).id })),
  'challenge.rematch': refused(({ gameId }) => ({ gameId })),
  'challenge.accept': once(acceptance),
  'game.abort': once(liveGame),
  'challenge.meet': once(acceptance),
  'game.submit': once(ownTurn),
  ...each('game.watchTable game.offerDraw game.declineDraw', once(liveGame)),
  'game.emote': call(async (stage) => ({ ...(await liveGame(stage)), emote: 'hello' })),
  'game.claimWin': refused(liveGame),
  'game.concede': once(liveGame),
  'bot.start': once(({ deckId }) => ({ deckId, level: 'master' })),
};

const COLLECTION = {
  ...each('collection.get collection.spares deck.list deck.banned reward.today', call()),
  ...each('statistics.record statistics.cards trade.list trade.inbox', call()),
  'collection.copies': given({ card: 'air-elemental' }),
  'collection.buyPack': refused(() => fresh({ count: MOST_PACKS_AT_ONCE })),
  'collection.openPack': flood(() => fresh({ count: MOST_PACKS_AT_ONCE })),
  'collection.dissolve': flood(({ spareCopies }) => fresh({ copyIds: spareCopies }), 5),
  'collection.craft': flood(() => fresh({ cards: LONG_DECK })),
  'deck.get': call(({ deckId }) => ({ id: deckId })),
  'deck.create': flood(() => fresh({ name: 'Long', cards: LONG_DECK })),
  'deck.import': refused(() => fresh({ name: 'Typos', text: times(15_000, (line) => `1 Hasty ${line}`).join('\n') })),
  'deck.save': once(async ({ me }) => {
    const { id, version } = (await me.deck.list.query()).find(({ name }) => name === 'Long')!;
    return { id, version, name: 'Longer', cards: LONG_DECK };
  }),
  'deck.delete': once(async ({ me }) => ({
    id: (await me.deck.list.query()).find(({ name }) => name === 'Longer')!.id,
  })),
  'trade.binders': given({ name: FRIEND }),
  'trade.offer': call(gift),
  'trade.withdraw': once(async (stage) => ({ id: (await stage.me.trade.offer.mutate(await gift(stage, 9))).id })),
  ...each(
    'trade.decline trade.accept',
    once(async (stage) => ({ id: (await request(stage)).id })),
  ),
};

const SOLO = {
  ...each('campaign.next campaign.progress puzzle.daily puzzle.next run.start run.current', call()),
  'campaign.start': once(({ deckId }) => ({ encounter: ENCOUNTERS[0]!.id, deckId })),
  'campaign.claim': refused(() => ({
    games: [{ encounter: ENCOUNTERS[0]!.id, starter: 'none', seed: 1, commands: times(500, () => ({ type: 'end' })) }],
  })),
  'puzzle.get': call(({ puzzleId }) => ({ id: puzzleId })),
  'puzzle.hint': flood(({ puzzleId }) => ({ id: puzzleId, commands: [] })),
  'puzzle.solve': flood(({ puzzleId }) => ({ id: puzzleId, commands: [{ type: 'end' }] })),
  'puzzle.solution': flood(({ puzzleId }) => ({ id: puzzleId })),
  'puzzle.claim': given({ days: Object.fromEntries(times(9999, (day) => [day + 1, []])) }),
  'run.pick': once(async ({ me }) => {
    const { id, offer } = (await me.run.current.query()).run!;
    return { id, pick: 0, card: offer[0] };
  }),
  'run.play': once(draftedRun),
  'run.retire': once(async (stage) => {
    await stage.me.game.concede.mutate({ gameId: (await stage.me.run.current.query()).gameId! });
    return draftedRun(stage);
  }),
};

const WORKSHOP = {
  ...each('workshop.cards workshop.sets', call()),
  'workshop.gallery': given({}),
  'workshop.card': call(({ cardIds }) => ({ id: cardIds[0] })),
  'workshop.set': call(({ setId }) => ({ id: setId })),
  'workshop.saveCard': flood(() => ({ card: newMadeCard() })),
  'workshop.publish': call(({ cardIds }, index) => ({ id: cardIds[index], published: true })),
  'workshop.like': once(async ({ friend }) => {
    const card = newMadeCard();
    await friend.workshop.saveCard.mutate({ card });
    await friend.workshop.publish.mutate({ id: card.id, published: true });
    return { id: card.id, liked: true };
  }),
  'workshop.saveSet': flood(({ setId, cardIds }) => ({
    id: setId,
    name: 'Moths',
    cardIds: cardIds.slice(0, MADE_LIMITS.cardsInSet),
  })),
  'workshop.deleteCard': call(({ cardIds }, index) => ({ id: cardIds[index] })),
  'workshop.deleteSet': call(({ setId }) => ({ id: setId })),
};

const EVENTS = {
  'event.list': call(),
  'event.trophies': given({ name: HOARDER }),
  'event.create': given({ name: 'One more' }),
  'event.add': once(({ eventId }) => ({ id: eventId, name: FRIEND })),
  ...each('event.leave event.join event.pass event.projectorKey', event),
  'event.start': flood(({ eventId, draftId }, index) => ({ id: index ? draftId : eventId }), 2),
  'event.pick': once(async ({ me, draftId: id }) => {
    const { pick, pack } = (await me.event.cards.query({ id })).draft!;
    return { id, number: pick, card: pack[0] };
  }),
  'event.cancel': once(({ draftId }) => ({ id: draftId })),
  'event.build': call(async ({ me, eventId: id }) => ({
    id,
    cards: (await me.event.cards.query({ id })).pool.slice(0, 20),
  })),
  ...each('event.get event.watch event.cards event.pause event.resume event.openLists', event),
  'event.addTime': call(({ eventId }) => ({ id: eventId, minutes: 1 })),
  'event.deck': call(({ eventId }) => ({ id: eventId, player: 1 })),
  'event.drop': call(({ eventId }, index) => ({ id: eventId, player: index + 5 })),
  // These three need a round that is being played, which `bench pairing` and the event drill have.
  'event.correct': refused(({ eventId }) => ({ id: eventId, round: 1, table: 1, outcome: 'draw' })),
  'event.match': refused(({ gameId }) => ({ gameId })),
  'event.watchFeatured': refused(({ eventId, gameId }) => ({ id: eventId, gameId })),
  'event.end': refused(({ eventId }) => ({ id: eventId })),
};

const COMMUNITY = {
  ...each('friend.ties friend.list friend.leaderboard player.leaderboard player.online player.blocked', call()),
  ...each('honour.mine honour.collect', call()),
  'honour.season': given({}),
  'honour.wear': given({ portrait: null }),
  'player.profile': given({ name: HOARDER }),
  ...each('friend.remove friend.add', aFan),
  'player.block': call((_, index) => ({ name: fan(index + 10), blocked: true })),
};

const HOST = {
  ...each('site.get host.settings moderation.queue', call()),
  'host.health': flood(() => undefined, 4),
  ...each('moderation.roster moderation.log', given({})),
  'moderation.report': call((_, index) => ({ reason: 'name', name: fan(index + 1), note: 'x'.repeat(500) })),
  'moderation.judge': once(async ({ me }) => ({ id: (await me.moderation.queue.query())[0]!.id, upheld: false })),
  'moderation.rename': once(() => ({ name: fan(251), to: 'renamed' })),
  'moderation.ban': once(() => ({ name: outlaw.name, banned: true })),
  'host.claim': refused(() => ({ code: 'x'.repeat(200) })),
  'host.changeSettings': given({ announcement: 'Hello' }),
  'host.noteBackup': given({ password: PASSWORD }),
  'host.setRole': given({ name: fan(252), role: 'moderator' }),
  'host.resetPassword': aFan,
  'host.grantPacks': given({ name: FRIEND, count: 1000 }),
  'host.awardPrizes': refused(({ eventId }) => ({ eventId, packs: times(256, () => 1) })),
  'host.banCard': call((_, index) => ({ card: 'banish', banned: index % 2 === 0 })),
  'host.deleteAccount': once(() => ({ name: fan(253), password: PASSWORD })),
};

const ACCOUNT = {
  ...each('account.me account.watch account.markRulesSeen inbox.list push.status', call()),
  'account.export': flood(() => undefined, 4),
  'account.exportPlayed': flood(({ gameId }) => ({ after: gameId }), 4),
  'account.setPrivateHistory': given({ privateHistory: false }),
  'inbox.markRead': given({ ids: times(100, Number) }),
  'push.subscribe': refused(() => ({ ...newBrowser().subscription, endpoint: 'https://127.0.0.1/' })),
  'push.unsubscribe': given({ endpoint: 'x'.repeat(2000) }),
  'account.signUp': flood((_, index) => fresh({ name: `flood${index}`, password: 'x'.repeat(100) })),
  'account.recover': refused(() => ({ name: FRIEND, recoveryCode: 'x'.repeat(200), password: PASSWORD })),
  'account.exportBanned': given(outlaw),
  'account.exportBannedPlayed': call(({ gameId }) => ({ ...outlaw, after: gameId })),
  'account.deleteBanned': once(() => outlaw),
  'account.newRecoveryCode': given({ password: PASSWORD }),
  'account.signOutEverywhere': once(() => undefined),
  'account.changePassword': once(() => ({ password: PASSWORD, newPassword: PASSWORD })),
  'account.delete': once(() => ({ password: PASSWORD })),
};

export const CALLS: Record<string, Call> = {
  ...GAMES,
  ...COLLECTION,
  ...SOLO,
  ...WORKSHOP,
  ...EVENTS,
  ...COMMUNITY,
  ...HOST,
  ...ACCOUNT,
};
