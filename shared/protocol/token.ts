import * as z from 'zod/mini';

export const tokenSchema = z
  .string()
  .check(z.regex(/^[\w-]{20,100}$/, { error: 'must be 20 to 100 letters, digits, - or _' }));

/**
 * The page sends its token in this header, since a proxy may need `Authorization` for its own
 * password.
 */
export const TOKEN_HEADER = 'x-p2life-token';

/** The page's key for the token in every kind of storage. Its value is JSON. */
export const TOKEN_COOKIE = 'p2life.1.token';

/**
 * Makes a device's secret. Unlike `randomUUID`, `getRandomValues` is available on plain HTTP too.
 */
export function makeToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
