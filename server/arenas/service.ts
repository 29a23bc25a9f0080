// What the transport sees of arenas.
import type { ArenaCommand, ArenaView, NewArena } from '../../shared/protocol/arenas.ts';
import type { Connection, Device, Quota } from '../players/service.ts';

/** One connection to an arena. While it lasts, its player counts as here. */
export interface ArenaWatcher extends Connection {
  sendArena(view: ArenaView, now: number): void;
}

export interface ArenaSubscription {
  /** Whether its views list every player and the matches under way, or only the leaders. */
  showWhole(isWhole: boolean): void;
  stop(): void;
}

export interface ArenaService {
  create(device: Device, quota: Quota, wanted: NewArena): Promise<{ id: string; code: string }>;
  command(device: Device, quota: Quota, id: string, command: ArenaCommand): Promise<ArenaView>;
  /** This view has every player and every match. */
  view(id: string, tokenHash: string | null): Promise<ArenaView>;
  resultsCsv(id: string, tokenHash: string): Promise<string>;
  watch(id: string, watcher: ArenaWatcher): ArenaSubscription;
}
