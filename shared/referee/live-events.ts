import type { ArenaView } from '../protocol/arenas.ts';
import type { RoomAddress } from '../protocol/address.ts';
import type { View } from '../protocol/views.ts';
import type { Refusal } from '../text/refusal.ts';
import type { BotFault } from './faults.ts';

/** What happens to a program that plays or watches on a server. */
export type LiveEvent =
  | { readonly type: 'connection-lost' | 'connected-again' }
  | { readonly type: 'not-saved'; readonly reason: Refusal }
  | { readonly type: 'room'; readonly view: View }
  | { readonly type: 'locked'; readonly round: number }
  /** `reason` is null for a round that passed while the program was not connected. */
  | { readonly type: 'missed'; readonly round: number; readonly reason: Refusal | null }
  | { readonly type: 'joined' | 'arena'; readonly view: ArenaView }
  | { readonly type: 'playing'; readonly room: RoomAddress }
  | { readonly type: 'match-lost'; readonly fault: BotFault };

export interface LiveOptions {
  readonly token?: string;
  readonly report: (event: LiveEvent) => void;
  /** Aborting it disconnects, and makes the call reject. */
  readonly signal?: AbortSignal;
}
