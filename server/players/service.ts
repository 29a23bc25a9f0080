// What the transport sees of players, and what it tells every feature about a request or a connection.
import type { Devices } from '../../shared/protocol/players.ts';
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
  makeRecoveryKey(device: Device): Promise<{ code: string }>;
  remove(device: Device, id: string): Promise<Devices>;
}
