// The fault drill's tournament: a Swiss with a bye in every round and a final, which runs by itself among the faults.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@/engine';
import { type Account, httpClient, newAccount } from './client';
import { DrillPlayer, type Tally } from './drill-player';

const [PLAYERS, ROUNDS] = [5, 3];

/** Works the standings out afresh from each player's history of games, which tournaments do not write. */
async function faultsIn(url: string, id: string, accounts: Account[]) {
  const { state, standings, pairings } = await httpClient(url).event.get.query({ id });
  if (state !== 'finished') return ['The event did not finish.'];
  const problems: string[] = [];
  for (const { name, cookie } of accounts) {
    const { games } = await httpClient(url, cookie).history.list.query({});
    const own = pairings.filter(({ players }) => players.includes(name));
    const swiss = own.filter(({ knockout }) => !knockout);
    const resultOf = (gameId: string) => games.find((game) => game.id === gameId)!.result;
    const points = swiss.map(({ gameIds: [gameId] }) =>
      gameId ? { win: 3, draw: 1, loss: 0, aborted: 0 }[resultOf(gameId)] : 3,
    );
    const place = standings.findIndex((standing) => standing.name === name);
    const final = own.find(({ knockout }) => knockout);
    const checks = {
      'was paired once a round': swiss.length === ROUNDS && new Set(swiss.map(({ round }) => round)).size === ROUNDS,
      'met nobody twice': new Set(swiss.map(({ players }) => players.find((other) => other !== name))).size === ROUNDS,
      'had one game a pairing': swiss.every(({ gameIds, players }) => gameIds.length === (players[1] ? 1 : 0)),
      'had no other game': games.length === own.flatMap(({ gameIds }) => gameIds).length,
      'has the points of their games': standings[place]!.points === points.reduce((sum, each) => sum + each),
      'has their place': final
        ? place === (resultOf(final.gameIds.at(-1)!) === 'win' ? 0 : 1)
        : standings.every((above, at) => at >= place || above.points >= standings[place]!.points),
    };
    for (const [claim, holds] of Object.entries(checks))
      if (!holds) problems.push(`It is not so that ${name} ${claim}.`);
  }
  return problems;
}

export async function startDrillEvent(anyServer: () => string, tally: Tally, random: Random) {
  const accounts: Account[] = [];
  while (accounts.length < PLAYERS) accounts.push(await newAccount(anyServer()));
  const { event } = accounts[0]!.api;
  const { id } = await event.create.mutate({
    name: 'Drill',
    system: 'swiss',
    rounds: ROUNDS,
    cut: 2,
    breakSeconds: 1,
    rated: true,
  });
  for (const { api, deckId } of accounts) await api.event.join.mutate({ id, deckId });
  await event.start.mutate({ id });
  const players = accounts.map((account) => new DrillPlayer(account, anyServer, tally, random));
  return {
    players,
    playing: players.map((player) => player.run(null)),
    /** Also false if no server answers. */
    isOver: () =>
      Promise.race([httpClient(anyServer()).event.get.query({ id }), sleep(5000, null, { ref: false })]).then(
        (report) => report?.state === 'finished',
        () => false,
      ),
    problems: () => faultsIn(anyServer(), id, accounts),
  };
}
