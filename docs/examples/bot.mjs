// A whole bot, with no packages. It accepts challenges and plays them until you stop it.
//   SORCERY_TOKEN=sorcery_... node bot.mjs http://localhost:3000
import { setTimeout as sleep } from 'node:timers/promises';

const site = process.argv[2] ?? 'http://localhost:3000';
const headers = { authorization: `Bearer ${process.env.SORCERY_TOKEN}`, 'content-type': 'application/json' };

/** Calls a procedure, and tries again for as long as the site is down or busy. Throws if the call is refused. */
async function call(name, input = {}) {
  for (;;) {
    const request = { method: 'POST', headers, body: JSON.stringify(input), signal: AbortSignal.timeout(40_000) };
    const { result, error } = await fetch(`${site}/api/trpc/${name}`, request)
      .then((response) => response.json())
      .catch((failure) => ({ error: failure }));
    if (result) return result.data;
    const status = error.data?.httpStatus ?? 503;
    if (status !== 429 && status < 500) throw new Error(error.message);
    console.error(`${name}: ${error.message} (trying again)`);
    await sleep(2000);
  }
}

/** Put your own ideas here. */
function choose(view, legal) {
  const hand = view.players[view.viewer].hand;
  const attackOf = ({ card }) => hand.find(({ id }) => id === card).attack;
  const minions = legal.filter((command) => command.type === 'play' && attackOf(command) > 0);
  return (
    minions.sort((a, b) => attackOf(b) - attackOf(a))[0] ??
    legal.find(({ type, target }) => type === 'attack' && target === undefined) ??
    legal.find(({ type }) => type === 'attack') ?? { type: 'end' }
  );
}

async function answer({ id, from, format, clock, days, rated }) {
  const deck = (await call('deck.list')).find(({ playable }) => playable[format]);
  try {
    if (!deck) throw new Error(`I have no deck for ${format}.`);
    if (!clock && !days) throw new Error('Without a clock, someone who left would keep me waiting.');
    await call('challenge.accept', { id, deckId: deck.id, rated });
  } catch (error) {
    console.log(`Declined ${from}. ${error.message}`);
    await call('challenge.close', { id });
  }
}

async function handle({ type, challenge, gameId, opponent, seq, view, legal, seat, result }) {
  if (type === 'challenge') await answer(challenge);
  if (type === 'game-started') console.log(`Playing ${opponent} at ${site}/game/${gameId}`);
  if (type === 'turn') await call('game.submit', { gameId, seq, command: choose(view, legal) });
  if (type === 'game-ended') console.log(`${result.winner === seat ? 'Won' : 'Did not win'} (${result.reason}).`);
}

console.log(`${(await call('account.me')).name} is waiting for challenges.`);
for (let cursor; ;) {
  const next = await call('feed.next', { cursor });
  // A move may come too late, as when the opponent has conceded.
  for (const event of next.events) await handle(event).catch((error) => console.error(error.message));
  cursor = next.cursor;
}
