// A stored game: its log, terms, clocks and feed (`games`), its players' names and ratings, and its replay and history.
// Other domains start a game with `createGame`, and hear of its end through their `endings`.
import { sameForAll } from '@/server/api/follows';
import { playerWithId } from '@/server/modules/account';
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import {
  applyLateEndings,
  viewpoint,
  auditGames,
  concede,
  dropTicket,
  enforceDeadlines,
  eraseDeckNames,
  unfinishedGames,
} from './games';
import { exportHistory, exportPlayed } from './history';
import { listLiveGames } from './players';
import { auditRatings, ratingSummary, mainPoolOf, rateGame } from './ratings';
import { announceEnding, announceTurns } from './reminders';
import { gameRouter } from './routers/game';
import { historyRouter } from './routers/history';
import { replayRouter } from './routers/replay';

export * from './api/shapes';
export * from './games';
export * from './history';
export * from './players';
export * from './ratings';
export * from './routers/actor';
export * from './routers/inputs';

export const gameModule = defineModule({
  routers: { game: gameRouter, history: historyRouter, replay: replayRouter },
  api,
  follows: {
    game: {
      live: sameForAll(({ db }) => listLiveGames(db)),
      async poll({ services, viewer, input, answer, send }) {
        const game = await services.games.known(input.gameId);
        const seq = answer.progress?.seq ?? input.seq;
        return [services.audiences.join(game, { viewer: viewpoint(game, viewer?.id), seq, send })];
      },
    },
  },
  endings: [rateGame, announceEnding],
  jobs: (services) => [
    { name: 'deadlines', everyMs: 500, run: () => enforceDeadlines(services) },
    { name: 'late endings', everyMs: 500, run: () => applyLateEndings(services) },
    { name: 'watched games', everyMs: 5000, run: () => services.games.recheck() },
    { name: 'turns by days', everyMs: 2000, run: () => announceTurns(services.db) },
  ],
  accountData: [
    {
      tables: ['seats'],
      export: { games: exportHistory, played: (_, id, services) => exportPlayed(services, id) },
      erase: eraseDeckNames,
    },
    {
      tables: ['ratings'],
      export: {
        rating: async (db, id) => ratingSummary(db, id, mainPoolOf(await playerWithId(db, id))),
        ratingByDays: (db, id) => ratingSummary(db, id, 'days'),
        soloRating: (db, id) => ratingSummary(db, id, 'solo'),
      },
      erase: 'The audit adds up every rating, and the row names nobody.',
    },
    { tables: ['engagements'], export: 'A row lasts as long as a ticket or a game.', erase: 'Withdrawal ends both.' },
  ],
  audits: [auditGames, auditRatings],
  async onWithdraw(tx, accountId) {
    await dropTicket(tx, accountId);
    const [game] = await unfinishedGames(tx, accountId);
    // A game ends in a transaction of its own, which needs the account's lock.
    return game && ((services) => concede(services, accountId, game.id));
  },
});
