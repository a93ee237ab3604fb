// The ways to find an opponent: the queues (`matchmaking`), challenges and rematches, and games against the server's bots.
// A program hears of them all through its `feed`.
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import { closeUnfitChallenges, eraseChallenges, expireChallenges, exportChallenges } from './challenges';
import { dropUnfitTickets, expireTickets, pairQueue } from './matchmaking';
import { botRouter } from './routers/bot';
import { challengeRouter } from './routers/challenge';
import { feedRouter } from './routers/feed';
import { queueRouter } from './routers/queue';

export * from './bots';
export * from './challenges';
export * from './matchmaking';

export const lobbyModule = defineModule({
  routers: { bot: botRouter, challenge: challengeRouter, feed: feedRouter, queue: queueRouter },
  api,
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
