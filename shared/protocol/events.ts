import type { Side } from '../life/board.ts';
import type { Problem } from '../text/refusal.ts';
import type { Command } from './commands.ts';
import type { View } from './views.ts';

/** Confirms that a command was saved, and gives the sender's side and draft revision afterwards. */
export interface Receipt {
  readonly side: Side | null;
  readonly revision: number | null;
  /** Why the name in a `sit` was not used. The seat is taken all the same, under the player's name. */
  readonly refusedName?: Problem;
}

export type Reply = ({ readonly ok: true } & Receipt) | ({ readonly ok: false } & Problem);

export interface ServerEvents {
  view: (view: View, now: number) => void;
  frame: (frame: string) => void;
  problem: (problem: Problem) => void;
}

export interface ClientEvents {
  command: (command: Command, reply: (reply: Reply) => void) => void;
  /** Any reply, even a refusal, shows that the connection is alive. */
  probe: (reply: () => void) => void;
}
