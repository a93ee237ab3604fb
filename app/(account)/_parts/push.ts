import { api } from '@/app/_kit/api/client';
import { hasServiceWorkers, runningServiceWorker, startServiceWorker } from '@/app/_kit/offline/register';

export const hasPush = (): boolean => hasServiceWorkers() && 'PushManager' in window;

export async function ownSubscription(): Promise<PushSubscription | null> {
  return (await (await runningServiceWorker())?.pushManager?.getSubscription()) ?? null;
}

export async function startPush(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('Your browser does not allow this site’s notices. Allow them in its settings for the site.');
  }
  const { pushManager } = await startServiceWorker();
  // Drop any old subscription first: it may be for another server key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint = '', keys } = (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
  ).toJSON();
  await api.push.subscribe.mutate({ endpoint, keys: { p256dh: keys?.p256dh ?? '', auth: keys?.auth ?? '' } });
}

export async function stopPush(): Promise<void> {
  const subscription = await ownSubscription();
  if (!subscription) return;
  await api.push.unsubscribe.mutate({ endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}
