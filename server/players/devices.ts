// Adding and removing a player's devices.
import { KEY_LENGTHS, parseCode } from '../../shared/protocol/code.ts';
import { LINK_MS } from '../../shared/protocol/players.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Context } from '../store/context.ts';
import type { Transaction } from '../store/transaction.ts';
import { hashToken } from '../system/secrets.ts';
import { KEY, PLAYER } from './kinds.ts';
import type { Players } from './players.ts';
import { linkDevice, withoutDevice, wrongLinkCode } from './rules/identity.ts';
import type { PlayerRecord } from './rules/record.ts';
import { devicesOf } from './rules/view.ts';
import type { Device, DeviceService } from './service.ts';

export function deviceRequests({ clock, secrets }: Context, players: Players): DeviceService {
  /** A new code or key takes the place of the last. */
  const makeKey = (device: Device, kind: keyof typeof KEY_LENGTHS): Promise<string> =>
    players.update(device, async (player, transaction) => {
      const code = secrets.code(KEY_LENGTHS[kind]);
      const key = { hash: hashToken(code), madeAt: clock.now() };
      if (player[kind]) await transaction.readAndSet(KEY, player[kind].hash, null);
      transaction.set(KEY, key.hash, { player: player.id });
      const changes = kind === 'link' ? { link: { ...key, used: false } } : { recovery: key };
      players.save(transaction, { ...player, ...changes });
      return code;
    });

  return {
    list: (device) => players.update(device, (player) => devicesOf(player, device.tokenHash)),
    makeLinkCode: async (device) => ({
      code: await makeKey(device, 'link'),
      expiresAt: clock.now() + LINK_MS,
    }),
    makeRecoveryKey: async (device) => ({ code: await makeKey(device, 'recovery') }),

    remove: (device, id) =>
      players.update(device, async (player, transaction) => {
        const removed = player.devices.find((each) => each.id === id);
        if (!removed) return devicesOf(player, device.tokenHash);
        if (player.devices.length === 1 && !player.recovery)
          throw new Refusal('not-now', { key: 'only-device' });
        await players.revokeToken(transaction, removed.tokenHash);
        const after = players.save(transaction, withoutDevice(player, removed.tokenHash));
        return devicesOf(after, device.tokenHash);
      }),
  };
}

/**
 * Moves a device to the player whose link code or recovery key was typed. If that merges the
 * device's former player in, `sharedArenas` are those that both had entered. Otherwise it is null.
 */
export async function linkByCode(
  { clock, secrets }: Context,
  players: Players,
  transaction: Transaction,
  device: Device,
  typed: string,
): Promise<{ player: PlayerRecord; sharedArenas: string[] | null }> {
  const hash = hashToken(parseCode(typed));
  const key = await transaction.get(KEY, hash);
  const target = key && (await transaction.get(PLAYER, key.player));
  if (!target) throw wrongLinkCode();
  const former = await players.find(transaction, device).catch((error: unknown) => {
    if (isRefusal(error, 'signed-out')) return null;
    throw error;
  });
  // The answer to the first try may have been lost.
  if (former?.id === target.id) return { player: target, sharedArenas: null };

  const added = { ...device, id: secrets.publicId() };
  const { player, leftBehind, evicted } = linkDevice(target, former, added, hash, clock.now());
  const mergedIn = leftBehind ? null : former;
  if (leftBehind) players.save(transaction, leftBehind);
  if (mergedIn) {
    await players.revokeKeys(transaction, mergedIn);
    transaction.set(PLAYER, mergedIn.id, null);
  }
  if (evicted) await players.revokeToken(transaction, evicted);
  return {
    player: await players.saveWithPointers(transaction, player),
    sharedArenas: mergedIn?.arenas.filter((arena) => target.arenas.includes(arena)) ?? null,
  };
}
