// Running a site: its settings, reports, and what the staff can do. The shell's commands call the same functions.
import { defineModule } from '@/server/modules/module';
import { keepFixedSettings } from '@/server/platform/site-settings';
import { eraseReports, exportReports, isClaimCode } from './moderation';
import { hostRouter } from './routers/host';
import { moderationRouter } from './routers/moderation';
import { siteRouter } from './routers/site';

export * from './moderation';

export const hostModule = defineModule({
  routers: { host: hostRouter, moderation: moderationRouter, site: siteRouter },
  api: {},
  endings: [],
  jobs: () => [],
  accountData: [{ tables: ['reports'], export: { reports: exportReports }, erase: eraseReports }],
  onStart: keepFixedSettings,
  // A link that makes a host admits its holder, because a closed site has no host yet to invite them.
  findInvitation: async (db, code) => ((await isClaimCode(db, code)) ? async () => undefined : null),
});
