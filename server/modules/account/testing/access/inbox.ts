import { access, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: [undefined, SIGN_IN, OK],
  // Notices that are not one's own are passed over.
  markRead: [{ ids: [owned.noticeId] }, SIGN_IN, OK],
}));
