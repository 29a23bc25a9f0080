// Plays one match on a server, for a bot or a list of cells.
import type { Cell } from '../life/board.ts';
import { makeTurn, type Turn } from '../match/placement.ts';
import { emptyPosition, type Position } from '../match/position.ts';
import type { RoomAddress } from '../protocol/address.ts';
import type { RoomConnection } from '../protocol/connection.ts';
import { isDrafting, type View } from '../protocol/views.ts';
import { isRefusal, Refusal } from '../text/refusal.ts';
import { BotFault, causeOf, LiveFault } from './faults.ts';
import { follow } from './follow.ts';
import type { LiveOptions } from './live-events.ts';
import { legalMove, type SeatedBot } from './match.ts';

export type Chooser = (turn: Turn) => Cell[] | Promise<Cell[]>;

/** Takes a seat, and returns the opening that was chosen for that side. */
type TakeSeat = (view: View, connection: RoomConnection, start: Position) => Promise<Cell[]>;

export function chooserFor(name: string, bot: SeatedBot, seed: number): Chooser {
  return (turn) =>
    legalMove(bot, turn, seed + turn.round).catch((error: unknown) => {
      throw error instanceof BotFault ? new LiveFault(name, turn.round, error) : error;
    });
}

/**
 * Plays a match to its end. Without `sit`, the token must already have a seat. If `choose` fails,
 * this resigns and rejects.
 */
export async function playMatch(
  address: RoomAddress,
  options: LiveOptions,
  choose: Chooser,
  sit?: TakeSeat,
): Promise<void> {
  const { report } = options;
  let position: Position | undefined;
  let opening: Cell[] | undefined;
  let seated = false;
  /** The last round that has been played, or reported as missed. */
  let lastRound = 0;

  await follow(address, options, {
    position: (latest) => (position = latest),
    async view(view, connection) {
      position ??= emptyPosition(view.settings);
      opening ??= await sit?.(view, connection, position);
      if (seated && !view.you)
        throw new Refusal('not-seated', 'The other player freed your seat while you were away.');
      if (!view.you) return;
      report({ type: 'room', view });

      // Views are queued, so this one may be of a round that has since been revealed.
      const revealed = Math.max(position.round, view.round - (isDrafting(view) ? 1 : 0));
      // A program that is run again in mid-match takes up where its last run left off.
      if (!seated && !sit) lastRound = revealed + Number(isDrafting(view) && !!view.draft?.locked);
      seated = true;
      while (lastRound < revealed) report({ type: 'missed', round: ++lastRound, reason: null });
      if (!isDrafting(view) || !view.draft || view.round <= lastRound) return;

      const { settings, round, draft, you } = view;
      lastRound = round;
      try {
        const cells = (round === 1 && opening) || (await choose(makeTurn(settings, position, you)));
        await connection.send({
          type: 'draft',
          round,
          revision: draft.revision,
          cells,
          locked: true,
        });
        report({ type: 'locked', round });
      } catch (error) {
        // The clock ran out first: the match goes on without this draft.
        if (isRefusal(error, 'not-now')) return report({ type: 'missed', round, reason: error });
        const cause = error instanceof BotFault ? causeOf(error.fault) : undefined;
        await connection.send({ type: 'resign', cause }).catch(() => undefined);
        throw error;
      }
    },
  });
}
