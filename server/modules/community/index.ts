// What players see of each other: profiles, friends, leaderboards, seasons, the honours that games bring, and calls
// to the table.
import { resting, sameForAll, watching } from '@/server/api/follows';
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import { callPlayers, eraseWish, postNews, wishOf } from './calls';
import { eraseFriends, followFriends, tiesOf } from './friends';
import { awardGameAchievements } from './honours';
import { onlinePlayers } from './profiles';
import { friendRouter } from './routers/friend';
import { honourRouter } from './routers/honour';
import { playerRouter } from './routers/player';
import { callsRouter } from './routers/calls';
import { closeSeasons, eraseSeasons, exportSeasonGames, scoreSeason, seasonsOf } from './seasons';

export * from './calls';
export * from './friends';
export * from './profiles';
export * from './seasons';

export const communityModule = defineModule({
  routers: { friend: friendRouter, honour: honourRouter, player: playerRouter, calls: callsRouter },
  api,
  follows: {
    friend: { list: watching(resting(3000, followFriends)) },
    player: { online: sameForAll(({ db }) => onlinePlayers(db)) },
  },
  endings: [scoreSeason],
  lateEndings: [awardGameAchievements],
  jobs: (services) => [
    { name: 'seasons', everyMs: 60_000, run: () => closeSeasons(services.db) },
    { name: 'calls', everyMs: 5000, run: () => callPlayers(services.db) },
    { name: 'webhook', everyMs: 5000, run: () => postNews(services) },
  ],
  accountData: [
    { tables: ['call_wishes'], export: { calls: wishOf }, erase: eraseWish },
    { tables: ['friendships'], export: { friends: tiesOf }, erase: eraseFriends },
    {
      tables: ['season_scores', 'season_games'],
      export: { seasons: seasonsOf, seasonGames: exportSeasonGames },
      erase: eraseSeasons,
    },
  ],
});
