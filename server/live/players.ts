import { nameFromId } from '../../shared/players/names.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { plainText } from '../../shared/text/words.ts';
import { withDevice, withLabel } from '../players/devices.ts';
import { newPlayer, type PlayerRecord } from '../players/record.ts';
import { withOutcome } from '../players/results.ts';
import { isRude } from '../players/rude-names.ts';
import { isPlayed, outcomeFor } from '../rooms/history.ts';
import { holderOf, type Seat, sideOf } from '../rooms/record.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { LiveContext } from './context.ts';
import { signedOut } from './identities.ts';
import { ALIAS, DEVICE, historyOf, KEY, PLAYER, ROOM, seatsOf } from './kinds.ts';
import type { Caller, Device } from './service.ts';

export function unknownPlayer(): Refusal {
  return new Refusal(
    'unknown-player',
    'There is no such player. One comes into being with the first seat taken.',
  );
}

/** Empty if it will not do. */
function publicName(given = ''): string {
  const name = plainText(given).trim();
  return name && isRude(name) ? '' : name;
}

/** What a seat is called. A name that may not stand gives way to the player's, since release 0.1 refused none. */
export function seatName(
  player: PlayerRecord,
  given: string | undefined,
  isPublic: boolean,
): string | undefined {
  const isBarred = given && (player.isNameFixed || (isPublic && isRude(plainText(given))));
  return isBarred ? player.name : given;
}

/** Finds and makes players, as part of a transaction. */
export class Players {
  constructor(private readonly context: LiveContext) {}

  /** A device's player, or null if it has never had a seat. It refuses a device that was removed. */
  async find(transaction: Transaction, device: Device): Promise<PlayerRecord | null> {
    const known = await transaction.get(DEVICE, device.tokenHash);
    if (!known) return this.adopt(transaction, device);
    const player = known.player !== null && (await transaction.get(PLAYER, known.player));
    if (!player) throw signedOut();
    const labelled = withLabel(player, device);
    return labelled === player ? player : this.save(transaction, labelled);
  }

  /** The player of a device that is about to sit. A name that is given becomes the player's, if it is fit to be public. */
  async enrol(
    transaction: Transaction,
    caller: Caller,
    device: Device,
    given = '',
  ): Promise<PlayerRecord> {
    const name = publicName(given);
    const player = await this.find(transaction, device);
    if (!player) {
      await caller.admitPlayer();
      return this.saveWithDevices(transaction, this.create(device, name));
    }
    return name && name !== player.name && !player.isNameFixed
      ? this.save(transaction, { ...player, name })
      : player;
  }

  /** Null for a bot, and for a player who has been deleted or cannot be read. */
  async inSeat(transaction: Transaction, seat: Seat | null): Promise<PlayerRecord | null> {
    if (!seat?.tokenHash) return null;
    const load = async (): Promise<PlayerRecord | null> => {
      const own = seat.player !== null && (await transaction.get(PLAYER, seat.player));
      if (own) return own;
      const alias = await transaction.get(ALIAS, holderOf(seat));
      if (alias) return transaction.get(PLAYER, alias.player);
      const { tokenHash, player } = seat;
      return player === null ? this.find(transaction, { tokenHash, userAgent: '' }) : null;
    };
    const player = await load().catch(skipUnreadable);
    return player?.deletedAt === null ? player : null;
  }

  /** Runs a change of the caller's own player, who must exist. */
  update<T>(
    device: Device,
    work: (player: PlayerRecord, transaction: Transaction) => T | Promise<T>,
  ): Promise<T> {
    return this.context.records.update(`device ${device.tokenHash}`, async (transaction) => {
      const player = await this.find(transaction, device);
      if (!player) throw unknownPlayer();
      return work(player, transaction);
    });
  }

  save(transaction: Transaction, player: PlayerRecord): PlayerRecord {
    transaction.set(PLAYER, player.id, player);
    return player;
  }

  /** For a player with a new device or alias, each of which has a record that leads to it. */
  async saveWithDevices(transaction: Transaction, player: PlayerRecord): Promise<PlayerRecord> {
    const { id, aliases, devices } = player;
    for (const { tokenHash } of devices)
      await transaction.put(DEVICE, tokenHash, { player: id, aliases });
    for (const alias of aliases) await transaction.put(ALIAS, alias, { player: id });
    return this.save(transaction, player);
  }

  /** The token is refused from now on. Its record stays, or it would hold the seats that it took. */
  cutOff(transaction: Transaction, tokenHash: string): Promise<void> {
    return transaction.put(DEVICE, tokenHash, { player: null, aliases: [] });
  }

  /** Neither the code for adding a device nor the recovery key leads to the player any more. */
  async dropKeys(transaction: Transaction, { link, recovery }: PlayerRecord): Promise<void> {
    for (const key of [link, recovery]) if (key) await transaction.put(KEY, key.hash, null);
  }

  private create(device: Device, name: string): PlayerRecord {
    const { secrets, clock } = this.context;
    const id = secrets.publicId();
    const first = { ...device, id: secrets.publicId() };
    return withDevice(newPlayer(id, name || nameFromId(id)), first, clock.now());
  }

  /** Makes a player of a token that sat under release 0.1, with the name and results that it had. */
  private async adopt(transaction: Transaction, device: Device): Promise<PlayerRecord | null> {
    const { records } = this.context;
    const { tokenHash } = device;
    const indexes = [historyOf(tokenHash), seatsOf(tokenHash)];
    const counts = await Promise.all(indexes.map((index) => records.count(index)));
    if (counts.every((count) => count === 0)) return null;

    let player = { ...this.create(device, ''), aliases: [tokenHash] };
    for (const index of indexes) {
      for await (const id of records.ids(index)) {
        const room = await records.get(ROOM, id).catch(skipUnreadable);
        const side = room && sideOf(room, { tokenHash, holders: [] });
        if (!side) continue;
        player.name = publicName(room.seats[side]?.name) || player.name;
        if (isPlayed(room)) player = withOutcome(player, outcomeFor(room, side));
      }
    }
    return this.saveWithDevices(transaction, player);
  }
}
