import type { Side } from '../life/board.ts';
import type { Problem } from '../text/refusal.ts';
import type { Command } from './commands.ts';
import type { View } from './views.ts';

/** A command was saved. The fields give the sender's seat and draft as it left them. */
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
  /** Any answer shows that the connection is alive, a refusal too. */
  probe: (reply: () => void) => void;
}
