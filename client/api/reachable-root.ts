import { useEffect, useState } from 'preact/hooks';
import { ROOT } from '../browser/root.ts';
import { networkAddresses } from './rooms.ts';

export function isLocal(root: string): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(root).hostname);
}

/** The home page as another device can reach it, if it can; null while that is being asked. */
export function useReachableRoot(): string | null {
  const [root, setRoot] = useState(isLocal(ROOT) ? null : ROOT);
  useEffect(() => {
    if (root !== null) return;
    void networkAddresses()
      .catch(() => [])
      .then((addresses) => {
        // Only the name changes: the port and prefix that work here may be a proxy's.
        const url = new URL(ROOT);
        if (addresses.length > 0) url.hostname = new URL(addresses[0]).hostname;
        setRoot(url.href);
      });
  }, [root]);
  return root;
}
