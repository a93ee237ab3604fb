/** Browsers allow one only over HTTPS, and on the computer that serves the site. */
export const hasServiceWorkers = (): boolean => 'serviceWorker' in navigator;

export async function startServiceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(new URL('./service-worker.ts', import.meta.url), { scope: '/' });
  return navigator.serviceWorker.ready;
}

/** Undefined unless the site is installed, or notices have been asked for. */
export async function runningServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return hasServiceWorkers() ? navigator.serviceWorker.getRegistration() : undefined;
}
