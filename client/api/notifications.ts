// This device's subscription to notifications.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { hasServiceWorkers, registerServiceWorker } from '../browser/app.ts';
import { storedValue } from '../browser/storage.ts';
import { requestAsPlayer } from './player.ts';

const stored = storedValue('notifications', z.enum(['unasked', 'on', 'off']));

/** What the player has chosen on this device. */
export const notificationChoice = signal(stored.read() ?? 'unasked');

function choose(choice: typeof notificationChoice.value): void {
  stored.write((notificationChoice.value = choice));
}

/** Why this browser cannot show notifications; null if it can. */
export function notificationObstacle(): 'needs-https' | 'missing' | 'blocked' | null {
  if (!isSecureContext) return 'needs-https';
  if (!hasServiceWorkers || !('PushManager' in window && 'Notification' in window))
    return 'missing';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

async function subscribe(): Promise<void> {
  const { key } = await requestAsPlayer<{ key: string }>('push-key');
  await registerServiceWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    // The browser refuses while it has a subscription under another key, as after the site was reset.
    const old = await pushManager.getSubscription();
    if (!(await old?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  await requestAsPlayer('me/push', { body: subscription.toJSON() });
}

/** It must be called from a press. Returns false if the player did not give the browser permission. */
export async function turnNotificationsOn(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await subscribe();
  choose('on');
  return true;
}

export async function turnNotificationsOff(): Promise<void> {
  if (notificationChoice.value === 'on') await requestAsPlayer('me/push', { method: 'DELETE' });
  choose('off');
}

export async function renewSubscription(): Promise<void> {
  if (notificationChoice.peek() !== 'on' || notificationObstacle()) return;
  if (Notification.permission === 'granted') await subscribe();
  else choose('unasked');
}

/** The server has dropped the subscription already, with the device. */
export function forgetNotifications(): void {
  choose('unasked');
}
