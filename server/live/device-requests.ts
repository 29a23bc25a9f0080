import { KEY_LENGTHS, parseCode } from '../../shared/protocol/code.ts';
import { LINK_MS } from '../../shared/protocol/players.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import {
  merged,
  MOST_DEVICES,
  unknownCode,
  withDevice,
  withKeyUsed,
  withoutDevice,
} from '../players/devices.ts';
import type { PlayerRecord } from '../players/record.ts';
import { devicesOf, profileOf } from '../players/view.ts';
import type { Transaction } from '../store/transaction.ts';
import { hashToken } from '../system/secrets.ts';
import type { LiveContext } from './context.ts';
import { KEY, PLAYER } from './kinds.ts';
import type { Players } from './players.ts';
import type { Device, DeviceService } from './service.ts';

/** Adding and removing a player's devices. */
export function deviceRequests(
  { records, clock, secrets }: LiveContext,
  players: Players,
): DeviceService {
  /** A new code or key takes the place of the last. */
  const makeKey = (device: Device, kind: keyof typeof KEY_LENGTHS): Promise<string> =>
    players.update(device, async (player, transaction) => {
      const code = secrets.code(KEY_LENGTHS[kind]);
      const key = { hash: hashToken(code), madeAt: clock.now() };
      if (player[kind]) await transaction.put(KEY, player[kind].hash, null);
      transaction.set(KEY, key.hash, { player: player.id });
      const changes = kind === 'link' ? { link: { ...key, used: false } } : { recovery: key };
      players.save(transaction, { ...player, ...changes });
      return code;
    });

  /** Gives the player that the device joins, with its old one merged in unless other devices keep that. */
  const moveOut = async (
    transaction: Transaction,
    device: Device,
    old: PlayerRecord | null,
    target: PlayerRecord,
  ): Promise<PlayerRecord> => {
    if (!old) return target;
    if (old.devices.length > 1) {
      players.save(transaction, withoutDevice(old, device.tokenHash));
      return target;
    }
    await players.dropKeys(transaction, old);
    transaction.set(PLAYER, old.id, null);
    return merged(target, old);
  };

  return {
    list: (device) => players.update(device, (player) => devicesOf(player, device.tokenHash)),
    makeCode: async (device) => ({
      code: await makeKey(device, 'link'),
      expiresAt: clock.now() + LINK_MS,
    }),
    makeRecoveryKey: async (device) => ({ code: await makeKey(device, 'recovery') }),

    link: (device, typed) =>
      records.update(`device ${device.tokenHash}`, async (transaction) => {
        const now = clock.now();
        const hash = hashToken(parseCode(typed));
        const key = await transaction.get(KEY, hash);
        const target = key && (await transaction.get(PLAYER, key.player));
        if (!target) throw unknownCode();
        const old = await players.find(transaction, device).catch((error: unknown) => {
          if (isRefusal(error, 'signed-out')) return null;
          throw error;
        });
        // The answer to the first try may have been lost.
        if (old?.id === target.id) return profileOf(target, now);

        let player = await moveOut(transaction, device, old, withKeyUsed(target, hash, now));
        // A recovery key must work however many devices were lost.
        if (player.devices.length >= MOST_DEVICES) {
          await players.cutOff(transaction, player.devices[0].tokenHash);
          player = withoutDevice(player, player.devices[0].tokenHash);
        }
        player = withDevice(player, { ...device, id: secrets.publicId() }, now);
        return profileOf(await players.saveWithDevices(transaction, player), now);
      }),

    remove: (device, id) =>
      players.update(device, async (player, transaction) => {
        const removed = player.devices.find((each) => each.id === id);
        if (!removed) return devicesOf(player, device.tokenHash);
        if (player.devices.length === 1 && !player.recovery) {
          throw new Refusal(
            'not-now',
            'This is your only device. Make a recovery key first, or nobody could reach your matches.',
          );
        }
        await players.cutOff(transaction, removed.tokenHash);
        const after = players.save(transaction, withoutDevice(player, removed.tokenHash));
        return devicesOf(after, device.tokenHash);
      }),
  };
}
