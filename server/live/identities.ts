// Whom a token stands for.
import { Refusal } from '../../shared/text/refusal.ts';
import type { Identity } from '../rooms/record.ts';
import type { Records } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import type { LiveContext } from './context.ts';
import { DEVICE } from './kinds.ts';
import { Refresher } from './refresher.ts';
import type { Watcher } from './service.ts';

export function signedOut(): Refusal {
  return new Refusal('signed-out', 'This device was removed from its player.');
}

/** It refuses a device that has been removed. */
export async function readIdentity(records: Records, tokenHash: string): Promise<Identity> {
  const device = await records.get(DEVICE, tokenHash);
  if (!device) return { tokenHash, holders: [] };
  if (device.player === null) throw signedOut();
  return { tokenHash, holders: [device.player, ...device.aliases] };
}

/** Tells a connection who it is, and again when that may have changed. One with no token is nobody. */
export function followIdentity(
  context: LiveContext,
  watcher: Pick<Watcher, 'tokenHash' | 'dismiss'>,
  onIdentity: (identity: Identity | null) => void,
): Cancel {
  const { tokenHash } = watcher;
  if (tokenHash === null) {
    onIdentity(null);
    return () => undefined;
  }
  const { records } = context;
  const refresher: Refresher = new Refresher(
    context,
    async () => {
      const identity = await readIdentity(records, tokenHash);
      if (!refresher.isClosed) onIdentity(identity);
    },
    (refusal) => watcher.dismiss(refusal),
  );
  const stops = [
    records.keep(DEVICE, tokenHash),
    records.listen(DEVICE, tokenHash, () => refresher.refresh()),
    () => refresher.close(),
  ];
  refresher.refresh();
  return () => stops.forEach((stop) => stop());
}
