import { accountRouter } from './account';
import { botRouter } from './bot';
import { campaignRouter } from './campaign';
import { challengeRouter } from './challenge';
import { collectionRouter } from './collection';
import { deckRouter } from './deck';
import { eventRouter } from './event';
import { friendRouter } from './friend';
import { gameRouter } from './game';
import { historyRouter } from './history';
import { honourRouter } from './honour';
import { hostRouter } from './host';
import { inboxRouter } from './inbox';
import { moderationRouter } from './moderation';
import { playerRouter } from './player';
import { pushRouter } from './push';
import { puzzleRouter } from './puzzle';
import { queueRouter } from './queue';
import { replayRouter } from './replay';
import { rewardRouter } from './reward';
import { runRouter } from './run';
import { siteRouter } from './site';
import { statisticsRouter } from './statistics';
import { tradeRouter } from './trade';
import { createCallerFactory, router } from './trpc';
import { workshopRouter } from './workshop';

export const appRouter = router({
  account: accountRouter,
  bot: botRouter,
  campaign: campaignRouter,
  challenge: challengeRouter,
  collection: collectionRouter,
  deck: deckRouter,
  event: eventRouter,
  friend: friendRouter,
  game: gameRouter,
  history: historyRouter,
  honour: honourRouter,
  host: hostRouter,
  inbox: inboxRouter,
  moderation: moderationRouter,
  player: playerRouter,
  push: pushRouter,
  puzzle: puzzleRouter,
  queue: queueRouter,
  replay: replayRouter,
  reward: rewardRouter,
  run: runRouter,
  site: siteRouter,
  statistics: statisticsRouter,
  trade: tradeRouter,
  workshop: workshopRouter,
});

export type AppRouter = typeof appRouter;

export const createCaller = createCallerFactory(appRouter);
export type Caller = ReturnType<typeof createCaller>;
