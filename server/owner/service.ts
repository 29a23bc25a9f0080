// What the transport sees of the site and its owner.
import type { PlayerSummary } from '../../shared/protocol/players.ts';
import type { OwnerOverview } from '../../shared/protocol/site.ts';

/** But for `notice`, the transport lets only the owner call these. */
export interface OwnerService {
  notice(): Promise<string | null>;
  /** An empty one takes the notice down. */
  setNotice(text: string): Promise<void>;
  overview(): Promise<OwnerOverview>;
  findPlayers(text: string): Promise<PlayerSummary[]>;
  /** A null name removes the player. */
  renameOrRemove(player: string, name: string | null): Promise<void>;
  dismissReport(player: string): Promise<void>;
}
