// What the transport sees of notifications.
import type { Device } from '../players/service.ts';

export interface PushAddress {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface NotificationService {
  publicKey(): Promise<string>;
  /** A device has one subscription, so this replaces any other. `root` is the home page's address. */
  subscribe(device: Device, address: PushAddress, root: string, language: string): Promise<void>;
  unsubscribe(device: Device): Promise<void>;
}
