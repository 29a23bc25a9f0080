// Whom a token stands for.
import { Refusal } from '../../shared/text/refusal.ts';
import type { DeviceRecord } from '../players/record.ts';
import type { Identity } from '../rooms/record.ts';
import type { Cancel } from '../system/clock.ts';
import type { LiveContext } from './context.ts';
import { DEVICE } from './kinds.ts';
import { Refresher } from './refresher.ts';

export function signedOut(): Refusal {
  return new Refusal('signed-out', 'This device was removed from its player.');
}

/** It refuses a device that has been removed. */
export function identityOf(tokenHash: string, device: DeviceRecord | null): Identity {
  if (!device) return { tokenHash, holders: [] };
  if (device.player === null) throw signedOut();
  return { tokenHash, holders: [device.player, ...device.aliases] };
}

/** Tells a connection who it is, and again when that may have changed. */
export function followIdentity(
  context: LiveContext,
  tokenHash: string,
  onIdentity: (identity: Identity) => void,
  onRefusal: (refusal: Refusal) => void,
): Cancel {
  const { records } = context;
  const refresher: Refresher = new Refresher(
    context,
    async () => {
      const identity = identityOf(tokenHash, await records.get(DEVICE, tokenHash));
      if (!refresher.isClosed) onIdentity(identity);
    },
    onRefusal,
  );
  const stops = [
    records.keep(DEVICE, tokenHash),
    records.listen(DEVICE, tokenHash, () => refresher.refresh()),
    () => refresher.close(),
  ];
  refresher.refresh();
  return () => stops.forEach((stop) => stop());
}
