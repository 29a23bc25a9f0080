import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { request } from '../../shared/protocol/requests.ts';
import type { OwnerOverview } from '../../shared/protocol/site.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { ROOT } from '../browser/root.ts';

/** The secret is kept only in memory, so a reload locks the page. */
let secret = '';

/** Null while the page is locked. */
export const overview = signal<OwnerOverview | null>(null);

export function lock(): void {
  secret = '';
  overview.value = null;
}

/** If the secret is refused, as when it has been changed, the page locks. Retries would count as guesses. */
export function requestAsOwner<T>(path: string, body: object = {}): Promise<T> {
  return request(ROOT, `owner/${path}`, z.custom<T>(), { body: { ...body, secret } }).catch(
    (error: unknown) => {
      if (isRefusal(error, 'not-host')) lock();
      throw error;
    },
  );
}

export async function refreshOverview(): Promise<void> {
  const latest = await requestAsOwner<OwnerOverview>('overview');
  if (secret) overview.value = latest;
}

export function unlock(typed: string): Promise<void> {
  secret = typed;
  return refreshOverview();
}
