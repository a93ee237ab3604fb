// The ways to find an opponent: the queues (`matchmaking`), challenges and rematches, and games against the server's bots.
// A program hears of them all through its `feed`.
import { resting, sameForAll, watching, whenChanged } from '@/server/api/follows';
import { onAccountChange } from '@/server/modules/account';
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import {
  closeUnfitChallenges,
  eraseChallenges,
  expireChallenges,
  exportChallenges,
  listedChallenges,
  onClosed,
} from './challenges';
import { dropUnfitTickets, expireTickets, pairQueue, queueCounts } from './matchmaking';
import { botRouter } from './routers/bot';
import { challengeRouter } from './routers/challenge';
import { feedRouter } from './routers/feed';
import { queueRouter } from './routers/queue';

export * from './bots';
export * from './challenges';
export * from './matchmaking';
export * from './waits';

export const lobbyModule = defineModule({
  routers: { bot: botRouter, challenge: challengeRouter, feed: feedRouter, queue: queueRouter },
  api,
  follows: {
    queue: { counts: sameForAll(({ db }) => queueCounts(db)) },
    challenge: {
      listed: resting(
        4000,
        whenChanged(({ db }) => listedChallenges(db, undefined)),
      ),
      get: watching(({ services, input, askAgain }) => [onClosed(services.hints, input.id, askAgain)]),
      rematchStatus: watching(async ({ services: { games, hints, presence }, input, askAgain }) => {
        const players = (await games.known(input.gameId)).accountIds.filter((id) => id !== null);
        return players.flatMap((id) => [
          presence.watch(id, askAgain),
          onAccountChange(hints, id, (stale) => stale === 'queue.status' && askAgain()),
        ]);
      }),
    },
  },
  endings: [],
  jobs: (services) => [
    { name: 'ranked queue', everyMs: 500, run: () => pairQueue(services, 'ranked') },
    { name: 'casual queue', everyMs: 500, run: () => pairQueue(services, 'casual') },
    { name: 'tickets', everyMs: 2000, run: () => expireTickets(services.db) },
    { name: 'challenges', everyMs: 5000, run: () => expireChallenges(services.db) },
    { name: 'bots', everyMs: 3000, run: () => services.bots.resume() },
  ],
  accountData: [
    { tables: ['challenges'], export: { challenges: exportChallenges }, erase: 'Withdrawal deletes them.' },
  ],
  onWithdraw: async (tx, accountId) => void (await eraseChallenges(tx, accountId)),
  async onDecksChanged(db, { accountId, editing }) {
    await dropUnfitTickets(db, accountId);
    // During an edit a challenge stays open, or swapping one card for another would break its link.
    if (!editing) await closeUnfitChallenges(db, accountId);
  },
});
