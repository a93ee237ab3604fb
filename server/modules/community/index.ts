// What players see of each other: profiles, friends, leaderboards, seasons, and the honours that games bring.
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import { eraseFriends, tiesOf } from './friends';
import { awardGameAchievements } from './honours';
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
  endings: [scoreSeason, awardGameAchievements],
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
