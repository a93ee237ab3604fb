import { accountRouter } from './account';
import { botRouter } from './bot';
import { campaignRouter } from './campaign';
import { challengeRouter } from './challenge';
import { collectionRouter } from './collection';
import { deckRouter } from './deck';
import { eventRouter } from './event';
import { gameRouter } from './game';
import { historyRouter } from './history';
import { inboxRouter } from './inbox';
import { playerRouter } from './player';
import { puzzleRouter } from './puzzle';
import { queueRouter } from './queue';
import { replayRouter } from './replay';
import { rewardRouter } from './reward';
import { runRouter } from './run';
import { statisticsRouter } from './statistics';
import { tradeRouter } from './trade';
import { createCallerFactory, router } from './trpc';

export const appRouter = router({
  account: accountRouter,
  bot: botRouter,
  campaign: campaignRouter,
  challenge: challengeRouter,
  collection: collectionRouter,
  deck: deckRouter,
  event: eventRouter,
  game: gameRouter,
  history: historyRouter,
  inbox: inboxRouter,
  player: playerRouter,
  puzzle: puzzleRouter,
  queue: queueRouter,
  replay: replayRouter,
  reward: rewardRouter,
  run: runRouter,
  statistics: statisticsRouter,
  trade: tradeRouter,
});

export type AppRouter = typeof appRouter;

export const createCaller = createCallerFactory(appRouter);
export type Caller = ReturnType<typeof createCaller>;
