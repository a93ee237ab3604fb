import { houseOf } from '../features/house';
import { doorstep, router } from './trpc';

export const siteRouter = router({
  get: doorstep.query(async ({ ctx: { services, viewer } }) => {
    const { siteName, announcement, inviteCode, gallery, membersOnly } = await houseOf(services);
    return {
      name: siteName,
      // It may name members.
      announcement: membersOnly && !viewer ? '' : announcement,
      needsInvite: inviteCode !== '',
      membersOnly,
      gallery,
    };
  }),
});
