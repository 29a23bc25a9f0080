// The service worker. A new one takes over only when every page of the last has closed, so a match
// keeps the code that it began with. A page that is opened meanwhile still gets the server's.
import type { Notification } from '../../shared/protocol/notifications.ts';
import { answerFor, removeOlderBuilds, storeBuild } from './files.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => event.waitUntil(storeBuild()));

self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([removeOlderBuilds(), self.clients.claim()])),
);

self.addEventListener('fetch', (event) => {
  const answer = answerFor(event.request);
  if (answer) event.respondWith(answer);
});

self.addEventListener('push', (event) => {
  const { title, body, url } = event.data?.json() as Notification;
  // Without `renotify`, one that replaces another would come in silence.
  const options = { body, tag: url, renotify: true, icon: 'icon-192.png' };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openPage(url: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window' });
  return pages.find((page) => page.url === url)?.focus() ?? self.clients.openWindow(url);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.tag));
});
