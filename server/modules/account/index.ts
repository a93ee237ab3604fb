// Who a player is, and how the site reaches them: names, sessions and tokens, presence, the inbox and push notices, blocks,
// achievements and the staff's log. `membership` signs an account up, exports it and deletes it, by asking every module.
import { defineModule } from '@/server/modules/module';
import {
  anonymiseAccount,
  exportIdentities,
  forgetEndedSessions,
  looksOf,
  playerWithId,
  roleOf,
  shapeOldNames,
  unlinkIdentities,
} from './accounts';
import { achievementsOf, eraseAchievements } from './achievements';
import { api } from './api';
import { blockedNames, eraseBlocks } from './blocks';
import { eraseNotices, listNotices } from './inbox';
import { sweepGuests } from './membership';
import { deliverPushes, exportSubscriptions, unsubscribe } from './push';
import { accountRouter } from './routers/account';
import { inboxRouter } from './routers/inbox';
import { pushRouter } from './routers/push';
import { tokenRouter } from './routers/token';
import { eraseStaffActs, exportStaffActs } from './staff';
import { eraseTokens, listTokens } from './tokens';

export * from './accounts';
export * from './achievements';
export * from './blocks';
export * from './inbox';
export * from './membership';
export * from './presence';
export * from './push';
export * from './routers/inputs';
export * from './staff';
export * from './tokens';

export const accountModule = defineModule({
  routers: { account: accountRouter, inbox: inboxRouter, push: pushRouter, token: tokenRouter },
  api,
  endings: [],
  jobs: (services) => [
    { name: 'presence', everyMs: 2000, run: () => services.presence.sync() },
    { name: 'push', everyMs: 1000, run: () => deliverPushes(services) },
    { name: 'ended sessions', everyMs: 3_600_000, run: () => forgetEndedSessions(services.db) },
    { name: 'guests', everyMs: 60_000, run: () => sweepGuests(services) },
  ],
  accountData: [
    { tables: ['achievements'], export: { achievements: achievementsOf }, erase: eraseAchievements },
    { tables: ['tokens'], export: { tokens: listTokens }, erase: eraseTokens },
    { tables: ['identities'], export: { identities: exportIdentities }, erase: unlinkIdentities },
    { tables: ['blocks'], export: { blocked: blockedNames }, erase: eraseBlocks },
    { tables: ['staff_acts'], export: { staffActs: exportStaffActs }, erase: eraseStaffActs },
    { tables: ['push_subscriptions'], export: { pushSubscriptions: exportSubscriptions }, erase: unsubscribe },
    { tables: ['notices'], export: { notices: listNotices }, erase: eraseNotices },
    { tables: ['presences'], export: 'A row lasts as long as a socket.', erase: 'Deletion closes the sockets.' },
    {
      tables: ['accounts'],
      export: {
        async account(db, id) {
          const { name, bot, createdAt, privateHistory } = await playerWithId(db, id);
          return { name, bot, createdAt: createdAt.toISOString(), privateHistory };
        },
        role: roleOf,
        looks: looksOf,
      },
      erase: anonymiseAccount,
    },
  ],
  onStart: ({ db }) => shapeOldNames(db),
});
