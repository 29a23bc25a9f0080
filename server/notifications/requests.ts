import { isDeepStrictEqual } from 'node:util';
import { encrypt, generateVAPIDKeys } from 'web-push';
import { Refusal } from '../../shared/text/refusal.ts';
import { SUBSCRIPTION } from '../players/kinds.ts';
import type { Players } from '../players/players.ts';
import type { Context } from '../store/context.ts';
import { SINGLETON } from '../store/kind.ts';
import type { Records } from '../store/records.ts';
import { PUSH_KEYS, type PushKeys } from './kinds.ts';
import { endpointRefusal } from './rules/hosts.ts';
import type { NotificationService, PushAddress } from './service.ts';

/** They are made when they are first needed. */
export function pushKeys(records: Records): Promise<PushKeys> {
  return records.update(PUSH_KEYS.name, async (transaction) => {
    const stored = await transaction.get(PUSH_KEYS, SINGLETON);
    const keys = stored ?? generateVAPIDKeys();
    if (!stored) transaction.set(PUSH_KEYS, SINGLETON, keys);
    return keys;
  });
}

function requireUsable({ p256dh, auth }: PushAddress['keys']): void {
  try {
    encrypt(p256dh, auth, 'test', 'aes128gcm');
  } catch {
    throw new Refusal('invalid', 'keys must be the p256dh and auth of a push subscription.');
  }
}

export function notificationRequests(
  { records }: Context,
  players: Players,
  addedHosts: readonly string[],
): NotificationService {
  return {
    publicKey: async () => (await pushKeys(records)).publicKey,

    async subscribe(device, address, root, language) {
      const refusal = endpointRefusal(address.endpoint, addedHosts);
      if (refusal) throw refusal;
      requireUsable(address.keys);
      await players.update(device, async (_player, transaction) => {
        const before = await transaction.get(SUBSCRIPTION, device.tokenHash);
        const { queue = [], notBefore = 0, failures = 0 } = before ?? {};
        const after = { ...address, root, language, queue, notBefore, failures };
        // A page sends its subscription on each visit.
        if (!isDeepStrictEqual(before, after))
          transaction.set(SUBSCRIPTION, device.tokenHash, after);
      });
    },

    unsubscribe: (device) =>
      players.update(device, (_player, transaction) =>
        transaction.readAndSet(SUBSCRIPTION, device.tokenHash, null),
      ),
  };
}
