import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { request } from '../../shared/protocol/requests.ts';
import type { Site } from '../../shared/protocol/site.ts';
import { ROOT } from '../browser/root.ts';

/** Not every screen has a socket, so the owner's notice is polled for. */
const POLL_MS = 30_000;

/** Null until the server has answered. */
export const site = signal<Site | null>(null);

export async function refreshSite(): Promise<void> {
  site.value = await request(ROOT, 'site', z.custom<Site>());
}

/** Keeps `site` up to date while the page is in view. A failure leaves it as it was. */
export function followSite(): void {
  const refresh = (): void => void (document.hidden || refreshSite().catch(() => undefined));
  refresh();
  setInterval(refresh, POLL_MS);
  document.addEventListener('visibilitychange', refresh);
}
