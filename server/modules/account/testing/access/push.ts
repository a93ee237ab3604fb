import { access, OK, SIGN_IN } from '@/server/testing/access';
import { newBrowser } from '@/server/testing/push';
import { playerNamed } from '../../accounts';
import { subscribe } from '../../push';

export default access(async ({ site, owned, secrets }) => {
  const { subscription } = newBrowser();
  await subscribe(site.db, { ...(await playerNamed(site.db, owned.name)), sessionVersion: 2 }, subscription);
  secrets.push(subscription.endpoint);
  return {
    status: [undefined, SIGN_IN, OK],
    subscribe: [newBrowser().subscription, SIGN_IN, OK],
    unsubscribe: [{ endpoint: subscription.endpoint }, SIGN_IN, OK],
  };
});
