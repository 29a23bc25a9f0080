// What makes the page an app: its service worker, and the browser's offer to install it.
import { signal } from '@preact/signals';
import { LANGUAGE } from '../../shared/text/language.ts';
import { ROOT } from './root.ts';

/** The service worker downloads all the page's code, so it waits until the first screen has what it needs. */
const REGISTER_AFTER_MS = 2000;

/** Browsers have service workers only over HTTPS, and on localhost. */
export const hasServiceWorkers = 'serviceWorker' in navigator;

/** Set while the browser would install the app if asked. Not every browser says so. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);

/** Whether the page's code is stored in the browser, so that it loads with no server. */
export function worksOffline(): boolean {
  return hasServiceWorkers && navigator.serviceWorker.controller !== null;
}

export function registerServiceWorker(): Promise<unknown> {
  return navigator.serviceWorker.register(`${ROOT}service-worker.js?lang=${LANGUAGE}`);
}

export function becomeApp(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would interrupt a first visit, so the offer goes in the menu.
    event.preventDefault();
    installOffer.value = event as Event & { prompt(): Promise<unknown> };
  });
  if (!hasServiceWorkers || import.meta.env.DEV) return;
  // If it fails, the next visit tries again.
  const register = (): void => void registerServiceWorker().catch(() => undefined);
  addEventListener('load', () => setTimeout(register, REGISTER_AFTER_MS));
}
