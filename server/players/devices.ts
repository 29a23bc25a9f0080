// Adding and removing a player's devices.
import { KEY_LENGTHS, parseCode } from '../../shared/protocol/code.ts';
import { LINK_MS } from '../../shared/protocol/players.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Context } from '../store/context.ts';
import type { Transaction } from '../store/transaction.ts';
import { hashToken } from '../system/secrets.ts';
import { KEY, PLAYER, PROGRESS } from './kinds.ts';
import type { Players } from './players.ts';
import { addProgress } from './progress.ts';
import { linkDevice, withoutDevice, wrongLinkCode } from './rules/identity.ts';
import type { PlayerRecord } from './rules/record.ts';
import { devicesOf } from './rules/view.ts';
import type { Device, DeviceService } from './service.ts';

const KEY_FIELDS = ['link', 'recovery', 'nextRecovery'] as const;

export function deviceRequests({ clock, secrets }: Context, players: Players): DeviceService {
  /** Saves a player with other keys. Any that they replace stop working. */
  async function saveKeys(
    transaction: Transaction,
    player: PlayerRecord,
    changes: Partial<Pick<PlayerRecord, (typeof KEY_FIELDS)[number]>>,
  ): Promise<void> {
    const after = players.save(transaction, { ...player, ...changes });
    const [had, has] = [player, after].map((each) =>
      KEY_FIELDS.flatMap((field) => each[field]?.hash ?? []),
    );
    for (const hash of had) if (!has.includes(hash)) await transaction.readAndSet(KEY, hash, null);
    for (const hash of has)
      if (!had.includes(hash)) transaction.set(KEY, hash, { player: player.id });
  }

  const keyOf = (code: string): { hash: string; madeAt: number } => ({
    hash: hashToken(code),
    madeAt: clock.now(),
  });

  return {
    list: (device) => players.update(device, (player) => devicesOf(player, device.tokenHash)),

    makeLinkCode: (device) =>
      players.update(device, async (player, transaction) => {
        const code = secrets.code(KEY_LENGTHS.link);
        await saveKeys(transaction, player, { link: { ...keyOf(code), used: false } });
        return { code, expiresAt: clock.now() + LINK_MS };
      }),

    makeRecoveryKey: (device, keepsOld) =>
      players.update(device, async (player, transaction) => {
        const code = secrets.code(KEY_LENGTHS.recovery);
        const key = keyOf(code);
        await saveKeys(
          transaction,
          player,
          keepsOld ? { nextRecovery: key } : { recovery: key, nextRecovery: null },
        );
        return { code };
      }),

    confirmRecoveryKey: (device, code) =>
      players.update(device, async (player, transaction) => {
        const hash = hashToken(parseCode(code));
        if (player.recovery?.hash === hash) return;
        if (player.nextRecovery?.hash !== hash) throw new Refusal('stale', { key: 'key-replaced' });
        await saveKeys(transaction, player, { recovery: player.nextRecovery, nextRecovery: null });
      }),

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
    await addProgress(transaction, player.id, (await transaction.get(PROGRESS, mergedIn.id)) ?? {});
    transaction.set(PROGRESS, mergedIn.id, null);
  }
  if (evicted) await players.revokeToken(transaction, evicted);
  return {
    player: await players.saveWithPointers(transaction, player),
    sharedArenas: mergedIn?.arenas.filter((arena) => target.arenas.includes(arena)) ?? null,
  };
}
