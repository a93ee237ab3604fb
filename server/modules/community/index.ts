// What players see of each other: profiles, friends, leaderboards, seasons, and the honours that games bring.
import { resting, sameForAll, watching } from '@/server/api/follows';
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import { eraseFriends, followFriends, tiesOf } from './friends';
import { awardGameAchievements } from './honours';
import { onlinePlayers } from './profiles';
import { friendRouter } from './routers/friend';
import { honourRouter } from './routers/honour';
import { playerRouter } from './routers/player';
import { closeSeasons, eraseSeasons, exportSeasonGames, scoreSeason, seasonsOf } from './seasons';

export * from './friends';
export * from './profiles';
export * from './seasons';

export const communityModule = defineModule({
  routers: { friend: friendRouter, honour: honourRouter, player: playerRouter },
  api,
  follows: {
    friend: { list: watching(resting(3000, followFriends)) },
    player: { online: sameForAll(({ db }) => onlinePlayers(db)) },
  },
  endings: [scoreSeason],
  lateEndings: [awardGameAchievements],
  jobs: ({ db }) => [{ name: 'seasons', everyMs: 60_000, run: () => closeSeasons(db) }],
  accountData: [
    { tables: ['friendships'], export: { friends: tiesOf }, erase: eraseFriends },
    {
      tables: ['season_scores', 'season_games'],
      export: { seasons: seasonsOf, seasonGames: exportSeasonGames },
      erase: eraseSeasons,
    },
  ],
});
