// Tournaments, which players, the API and the database call events. `engine/tournaments` and `engine/limited` hold their
// rules and say what is due next. `core/advance.ts` is the job that does it, and the place to start reading.
import { resting, whenChanged } from '@/server/api/follows';
import { defineModule, type Services } from '@/server/modules/module';
import { api } from './api';
import {
  advanceTournaments,
  eraseTournaments,
  exportTournaments,
  findPass,
  listTournaments,
  reportFollower,
  watchOwnMatch,
  refuseIfListsHidden,
  scoreTournamentGame,
  settleOldPrizes,
  TOURNAMENT_CHANGED,
  withdrawFromTournaments,
} from './core';
import { eventRouter } from './routers/event';

export * from './core';

const listed = ({ db }: Services): Promise<unknown> => listTournaments(db, undefined);

export const tournamentsModule = defineModule({
  routers: { event: eventRouter },
  api,
  follows: {
    event: {
      // The reader's own events may be unlisted.
      list: resting(10_000, async (follower) => [
        ...(await whenChanged(listed)(follower)),
        ...follower.answer.flatMap(({ id, mine, state }) =>
          mine && state !== 'finished'
            ? follower.services.hints.subscribe(TOURNAMENT_CHANGED, id, follower.askAgain)
            : [],
        ),
      ]),
      get: ({ services, viewer, answer, send }) => [
        services.rooms.join(answer.id, reportFollower(answer, viewer?.id, send)),
      ],
      match: async ({ services, input, askAgain }) => [await watchOwnMatch(services, input.gameId, askAgain)],
      async featured({ services: { games, audiences }, input, answer, send }) {
        return [
          audiences.join(await games.known(input.gameId), {
            viewer: 'spectator',
            seq: answer.progress?.seq ?? 0,
            send,
          }),
        ];
      },
    },
  },
  endings: [scoreTournamentGame],
  jobs: (services) => [
    { name: 'tournaments', everyMs: 500, run: () => advanceTournaments(services) },
    { name: 'watched tournaments', everyMs: 10_000, run: () => services.rooms.recheck() },
  ],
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
