import { playerNamed } from '../../../features/accounts';
import { subscribe } from '../../../features/push';
import { newBrowser } from '../../../testing/push';
import { access, OK, SIGN_IN } from '../scene';

export default access(async ({ site, owned, secrets }) => {
  const { subscription } = newBrowser();
  await subscribe(site.db, { ...(await playerNamed(site.db, owned.name)), sessionVersion: 2 }, subscription);
  secrets.push(subscription.endpoint);
  return {
    status: [undefined, SIGN_IN, OK],
    subscribe: [newBrowser().subscription, SIGN_IN, OK],
    unsubscribe: [subscription, SIGN_IN, OK],
  };
});
