import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { request } from '../../shared/protocol/requests.ts';
import { ROOT } from '../browser/root.ts';

async function networkAddresses(): Promise<string[]> {
  return (await request(ROOT, 'addresses', z.object({ network: z.array(z.string()) }))).network;
}

export function isLocal(root: string): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(root).hostname);
}

/**
 * The home page's URL for other devices: on localhost, the server's network address if it has one.
 * Null while loading.
 */
export function useReachableRoot(): string | null {
  const [root, setRoot] = useState(isLocal(ROOT) ? null : ROOT);
  useEffect(() => {
    if (root !== null) return;
    void networkAddresses()
      .catch(() => [])
      .then((addresses) => {
        // Replace only the host name, because the port and the path prefix may belong to a proxy.
        const url = new URL(ROOT);
        if (addresses.length > 0) url.hostname = new URL(addresses[0]).hostname;
        setRoot(url.href);
      });
  }, [root]);
  return root;
}
