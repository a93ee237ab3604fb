'use client';

import { useEffect } from 'react';
import { hasServiceWorkers, runningServiceWorker, startServiceWorker } from './register';

async function checkStock(installed: boolean): Promise<void> {
  const registration = await (installed && hasServiceWorkers() ? startServiceWorker() : runningServiceWorker());
  registration?.active?.postMessage({ installed });
}

/** Has the service worker keep practice for an installed site, and drop what an upgrade has outdated. */
export function OfflineStock(): null {
  useEffect(() => {
    // Without it the site works as before, and the next page tries again.
    const check = (installed: boolean): void => void checkStock(installed).catch(() => undefined);
    check(matchMedia('(display-mode: standalone)').matches);
    const listening = new AbortController();
    addEventListener('appinstalled', () => check(true), listening);
    return () => listening.abort();
  }, []);
  return null;
}
