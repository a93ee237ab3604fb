import { alwaysPublicProcedure, noInput } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { admitsGuests } from '@/server/modules/account';
import { siteSettingsOf } from '@/server/platform/site-settings';

export const siteRouter = router({
  get: alwaysPublicProcedure.input(noInput).query(async ({ ctx: { services, viewer } }) => {
    const { siteName, announcement, inviteCode, gallery, membersOnly } = await siteSettingsOf(services);
    return {
      name: siteName,
      // The announcement may name members, so a members-only site hides it from visitors.
      announcement: membersOnly && !viewer ? '' : announcement,
      needsInvite: inviteCode !== '',
      membersOnly,
      gallery,
      guests: await admitsGuests(services.db),
      providers: services.settings.providers.map(({ id, name }) => ({ id, name })),
    };
  }),
});
