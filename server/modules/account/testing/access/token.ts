import { access, OK, SIGN_IN } from '@/server/testing/access';
import { createToken } from '../../tokens';

export default access(async ({ site, owner, secrets }) => {
  // The owner has changed their password once.
  const { id } = await createToken(site.db, { ...owner, sessionVersion: 2 }, { name: 'Tracker', scopes: ['read'] });
  secrets.push(id);
  return {
    list: [undefined, SIGN_IN, OK],
    create: [{ name: 'Mine', scopes: ['play'] }, SIGN_IN, OK],
    // Revoking what one does not have is a harmless repeat.
    revoke: [{ id }, SIGN_IN, OK],
  };
});
