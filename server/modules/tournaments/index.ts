// Tournaments, which players, the API and the database call events. `engine/tournaments` and `engine/limited` hold their
// rules and say what is due next. `core/advance.ts` is the job that does it, and the place to start reading.
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import {
  advanceTournaments,
  eraseTournaments,
  exportTournaments,
  findPass,
  refuseIfListsHidden,
  scoreTournamentGame,
  settleOldPrizes,
  withdrawFromTournaments,
} from './core';
import { eventRouter } from './routers/event';

export * from './core';

export const tournamentsModule = defineModule({
  routers: { event: eventRouter },
  api,
  endings: [scoreTournamentGame],
  jobs: (services) => [{ name: 'tournaments', everyMs: 500, run: () => advanceTournaments(services) }],
  accountData: [
    {
      tables: ['events', 'event_entries', 'event_invitations', 'event_passes'],
      export: { events: exportTournaments },
      erase: eraseTournaments,
    },
  ],
  onStart: settleOldPrizes,
  findInvitation: findPass,
  onWithdraw: async (tx, accountId) => void (await withdrawFromTournaments(tx, accountId)),
  guardReplay: refuseIfListsHidden,
});
