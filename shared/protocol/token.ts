/** A seat's secret. Unlike `randomUUID`, `getRandomValues` is there on plain HTTP too. */
export function makeToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
