// What the transport sees of contests.
import type { ContestSummary, ContestView, HandIn } from '../../shared/protocol/contests.ts';
import type { Device, Quota } from '../players/service.ts';

export interface ContestService {
  create(device: Device, quota: Quota, name: string): Promise<{ id: string; code: string }>;
  /** Those that the player hosts or has entered, the newest first. */
  list(tokenHash: string): Promise<ContestSummary[]>;
  view(id: string, tokenHash: string | null): Promise<ContestView>;
  setOpen(id: string, tokenHash: string, open: boolean): Promise<ContestView>;
  remove(id: string, tokenHash: string): Promise<void>;
  handIn(id: string, device: Device, quota: Quota, bot: HandIn): Promise<ContestView>;
  source(id: string, tokenHash: string, entry: string): Promise<string>;
  removeEntry(id: string, tokenHash: string, entry: string): Promise<ContestView>;
}
