'use client';

import { useEffect } from 'react';
import { hasServiceWorkers, runningServiceWorker, startServiceWorker } from './register';

async function checkStock(installed: boolean): Promise<void> {
  const registration = await (installed && hasServiceWorkers() ? startServiceWorker() : runningServiceWorker());
  registration?.active?.postMessage({ installed });
}

/** Has the service worker cache the practice pages for an installed site, and drop the caches of older releases. */
export function OfflineCache(): null {
  useEffect(() => {
    // A failure is ignored: the site works without the cache, and the next page tries again.
    const check = (installed: boolean): void => void checkStock(installed).catch(() => undefined);
    check(matchMedia('(display-mode: standalone)').matches);
    const listening = new AbortController();
    addEventListener('appinstalled', () => check(true), listening);
    return () => listening.abort();
  }, []);
  return null;
}
