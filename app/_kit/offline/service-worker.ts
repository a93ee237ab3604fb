/// <reference lib="webworker" />
// Shows push notices, and keeps one release's practice for when there is no network. It stores nothing that passes
// through it: the pages that it keeps are fetched apart, without cookies.

declare const self: ServiceWorkerGlobalScope;

const PAGES = ['/practice', '/tutorial', '/offline'];
const FILES = /^\/(_next\/static|art)\//;

export interface CacheList {
  release: string;
  files: string[];
}

async function restock(installed: boolean): Promise<void> {
  const { release, files }: CacheList = await (await fetch('/offline.json')).json();
  const kept = await caches.keys();
  await Promise.all(kept.filter((name) => name !== release).map((name) => caches.delete(name)));
  if (!installed && kept.length === 0) return;
  const cache = await caches.open(release);
  if (await cache.match('/offline', { ignoreVary: true })) return;
  // `addAll` stores all of the files, or none.
  await cache.addAll([...files, ...PAGES].map((path) => new Request(path, { credentials: 'omit' })));
}

async function fromStock(path: string): Promise<Response | undefined> {
  const kept = await caches.match(path, { ignoreVary: true });
  // A copied response has no URL, so a worker's script keeps the query that it was requested with.
  return kept && new Response(kept.body, kept);
}

async function offlinePage(path: string): Promise<Response> {
  return (await fromStock(PAGES.includes(path) ? path : '/offline')) ?? Response.error();
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

let stocking = Promise.resolve();
self.addEventListener('message', (event) => {
  stocking = stocking.then(() => restock(event.data.installed)).catch(() => undefined);
  event.waitUntil(stocking);
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') event.respondWith(fetch(request).catch(() => offlinePage(pathname)));
  else if (FILES.test(pathname)) event.respondWith(fromStock(pathname).then((kept) => kept ?? fetch(request)));
});

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { text, href }: { text: string; href: string } = event.data.json();
  // A later notice about the same page takes the place of this one, and without `renotify` would do so in silence.
  const options = { tag: href, renotify: true, data: href, icon: '/icon-192.png' };
  event.waitUntil(self.registration.showNotification(text, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
