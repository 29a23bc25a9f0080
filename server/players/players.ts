import { nameFromId } from '../../shared/players/names.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Context } from '../store/context.ts';
import { Follower } from '../store/follower.ts';
import type { Records } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Cancel } from '../system/clock.ts';
import { ALIAS, DEVICE, KEY, PLAYER, SUBSCRIPTION } from './kinds.ts';
import { Online } from './online.ts';
import {
  type Identity,
  type Outcome,
  withDevice,
  withDeviceLabel,
  withOutcome,
  withTypedName,
} from './rules/identity.ts';
import { newPlayer, type PlayerRecord } from './rules/record.ts';
import type { Connection, Device, Quota } from './service.ts';

/** A seat that a token took under release 0.1, which had no players. */
export interface LegacySeat {
  readonly name: string;
  /** Null unless its match was played to a result. */
  readonly outcome: Outcome | null;
}

export function noSuchPlayer(): Refusal {
  return new Refusal('unknown-player', { key: 'no-such-player' });
}

function deviceRemoved(): Refusal {
  return new Refusal('signed-out', { key: 'device-removed' });
}

/** The player with an id or alias; null if there is none, or they are being deleted. */
export async function readPlayer(
  reader: Records | Transaction,
  id: string,
): Promise<PlayerRecord | null> {
  let player = await reader.get(PLAYER, id);
  const alias = player ? null : await reader.get(ALIAS, id);
  if (alias) player = await reader.get(PLAYER, alias.player);
  return player?.deletedAt === null ? player : null;
}

/** The player whose id a client has given. */
export async function playerById(reader: Records | Transaction, id: string): Promise<PlayerRecord> {
  // An alias may be a token's hash, which must not lead a stranger to its player.
  const player = /^[\da-f]{1,32}$/.test(id) && (await readPlayer(reader, id));
  if (!player) throw noSuchPlayer();
  return player;
}

/** Finds, makes and saves players, with the records that point to them. */
export class Players {
  readonly online = new Online();

  constructor(
    private readonly context: Context,
    private readonly legacySeatsOf: (tokenHash: string) => Promise<LegacySeat[]>,
  ) {}

  /** Whom a token stands for. It refuses a device that has been removed. */
  async identify(tokenHash: string): Promise<Identity> {
    const device = await this.context.records.get(DEVICE, tokenHash);
    if (!device) return { tokenHash, playerIds: [] };
    if (device.player === null) throw deviceRemoved();
    return { tokenHash, playerIds: [device.player, ...device.aliases] };
  }

  /** Every id of a token's player. It is empty if there is no token, or no player. */
  async idsFor(tokenHash: string | null): Promise<readonly string[]> {
    return tokenHash === null ? [] : (await this.identify(tokenHash)).playerIds;
  }

  /** Tells who a connection is, at once and after each change. It is null if there is no token. */
  followIdentity(connection: Connection, onIdentity: (who: Identity | null) => void): Cancel {
    const { tokenHash } = connection;
    if (tokenHash === null) {
      onIdentity(null);
      return () => undefined;
    }
    const read = async (): Promise<void> => {
      const who = await this.identify(tokenHash);
      if (!follower.isClosed) onIdentity(who);
    };
    const follower = new Follower(this.context, read, (refusal) => connection.dismiss(refusal));
    follower.follow(DEVICE, [tokenHash]);
    const leave = this.online.add(tokenHash);
    return () => {
      leave();
      follower.close();
    };
  }

  /** A device's player, or null if it has never had a seat. It refuses a device that was removed. */
  async find(transaction: Transaction, device: Device): Promise<PlayerRecord | null> {
    const known = await transaction.get(DEVICE, device.tokenHash);
    if (!known) return this.adoptLegacyToken(transaction, device);
    const player = known.player !== null && (await transaction.get(PLAYER, known.player));
    if (!player) throw deviceRemoved();
    const labelled = withDeviceLabel(player, device);
    return labelled === player ? player : this.save(transaction, labelled);
  }

  /** A device's player, made if need be. `typedName` becomes the player's name if it is fit for that. */
  async findOrCreate(
    transaction: Transaction,
    device: Device,
    quota: Quota,
    typedName = '',
  ): Promise<PlayerRecord> {
    const player = await this.find(transaction, device);
    if (!player) {
      await quota.spendPlayer();
      return this.saveWithPointers(
        transaction,
        withTypedName(this.create(device), typedName, this.context.isRude),
      );
    }
    const named = withTypedName(player, typedName, this.context.isRude);
    return named === player ? player : this.save(transaction, named);
  }

  /** Runs a transaction on a device's own player, who must exist. */
  update<T>(
    device: Device,
    work: (player: PlayerRecord, transaction: Transaction) => T | Promise<T>,
  ): Promise<T> {
    return this.context.records.update(`device ${device.tokenHash}`, async (transaction) => {
      const player = await this.find(transaction, device);
      if (!player) throw noSuchPlayer();
      return work(player, transaction);
    });
  }

  save(transaction: Transaction, player: PlayerRecord): PlayerRecord {
    const touchedAt = player.touchedAt === null ? null : this.context.clock.now();
    const touched = { ...player, touchedAt };
    transaction.set(PLAYER, player.id, touched);
    return touched;
  }

  /** Saves a player who has a new device or alias, each of which has a record that points to them. */
  async saveWithPointers(transaction: Transaction, player: PlayerRecord): Promise<PlayerRecord> {
    const { id, aliases, devices } = player;
    for (const { tokenHash } of devices)
      await transaction.readAndSet(DEVICE, tokenHash, { player: id, aliases });
    for (const alias of aliases) await transaction.readAndSet(ALIAS, alias, { player: id });
    return this.save(transaction, player);
  }

  /** Refuses a token from now on. Its record stays, as an unknown token could use the seats that it took. */
  async revokeToken(transaction: Transaction, tokenHash: string): Promise<void> {
    await transaction.readAndSet(DEVICE, tokenHash, { player: null, aliases: [] });
    await transaction.readAndSet(SUBSCRIPTION, tokenHash, null);
  }

  /** Neither the player's link code nor their recovery key works any more. */
  async revokeKeys(transaction: Transaction, player: PlayerRecord): Promise<void> {
    for (const key of [player.link, player.recovery, player.nextRecovery])
      if (key) await transaction.readAndSet(KEY, key.hash, null);
  }

  private create(device: Device): PlayerRecord {
    const { secrets, clock } = this.context;
    const id = secrets.publicId();
    const first = { ...device, id: secrets.publicId() };
    return withDevice(newPlayer(id, nameFromId(id)), first, clock.now());
  }

  /** Makes a player of a token that sat under release 0.1, with the name and results that it had. */
  private async adoptLegacyToken(
    transaction: Transaction,
    device: Device,
  ): Promise<PlayerRecord | null> {
    const seats = await this.legacySeatsOf(device.tokenHash);
    if (seats.length === 0) return null;
    let player: PlayerRecord = { ...this.create(device), aliases: [device.tokenHash] };
    for (const { name, outcome } of seats)
      player = withTypedName(
        outcome ? withOutcome(player, outcome) : player,
        name,
        this.context.isRude,
      );
    return this.saveWithPointers(transaction, player);
  }
}
