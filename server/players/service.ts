// What the transport sees of players, and what it tells every feature about a request or a connection.
import type { Devices } from '../../shared/protocol/players.ts';
import type { Progress } from '../../shared/protocol/progress.ts';
import type { Refusal } from '../../shared/text/refusal.ts';

/** A browser or a program that has named itself by a token. */
export interface Device {
  readonly tokenHash: string;
  readonly userAgent: string;
}

/** What one request may still create. Each call rejects if the caller's address is over its limit. */
export interface Quota {
  /** A tag for the caller's address, which may be stored. Thousands of addresses share each. */
  readonly network: string;
  /** Some rooms count as several. */
  spendRooms(count: number): Promise<void>;
  spendPlayer(): Promise<void>;
  /** This one is counted for the player, and not for the address. */
  spendChallenge(playerId: string): Promise<void>;
}

/** An open socket. */
export interface Connection {
  /** Null if it gave no token. */
  readonly tokenHash: string | null;
  /** Tells the client why it is refused, and hangs up. */
  dismiss(refusal: Refusal): void;
}

export interface DeviceService {
  list(device: Device): Promise<Devices>;
  makeLinkCode(device: Device): Promise<{ code: string; expiresAt: number }>;
  /** With `keepsOld`, the last key works too until this one is confirmed as seen. */
  makeRecoveryKey(device: Device, keepsOld: boolean): Promise<{ code: string }>;
  confirmRecoveryKey(device: Device, code: string): Promise<void>;
  remove(device: Device, id: string): Promise<Devices>;
}

/** Merges some progress into that of a device's player, and gives the whole. */
export type AddProgress = (device: Device, added: Partial<Progress>) => Promise<Progress>;
