import type { Cell } from '../shared/life/board.ts';
import { makeTurn, type Turn } from '../shared/match/placement.ts';
import { emptyPosition, type Position } from '../shared/match/position.ts';
import type { RoomConnection } from '../shared/protocol/connection.ts';
import { isDrafting, type View } from '../shared/protocol/views.ts';
import { isRefusal, messageOf, Refusal } from '../shared/text/refusal.ts';
import { plainText } from '../shared/text/words.ts';
import { BotFault } from './bots/bot-process.ts';
import type { SeatedBot } from './bots/runner.ts';
import { follow } from './follow.ts';
import { describeView, printerWithoutRepeats } from './narration.ts';

export type Chooser = (turn: Turn) => Cell[] | Promise<Cell[]>;

/** Takes a seat, and returns the opening that was chosen for that side. */
type TakeSeat = (view: View, connection: RoomConnection, start: Position) => Promise<Cell[]>;

export function chooserFor(name: string, bot: SeatedBot, seed: number): Chooser {
  return (turn) =>
    bot.move(turn, seed + turn.round).catch((error: unknown) => {
      throw new BotFault(`${name}, in round ${turn.round}, ${messageOf(error)}`);
    });
}

function reportMissedRound(round: number, reason: string): void {
  console.error(`Your move for round ${round} was not saved in time. ${plainText(reason)}`);
}

/**
 * Plays a match to its end. Without `sit`, the token must already have a seat. If `choose` fails,
 * this resigns and rejects.
 */
export async function playMatch(
  url: string,
  token: string,
  choose: Chooser,
  sit?: TakeSeat,
): Promise<void> {
  const printStatus = printerWithoutRepeats();
  let position: Position | undefined;
  let opening: Cell[] | undefined;
  let seated = false;
  /** The last round that has been played, or reported as missed. */
  let lastRound = 0;

  await follow(url, {
    token,
    position: (latest) => (position = latest),
    async view(view, connection) {
      position ??= emptyPosition(view.settings);
      opening ??= await sit?.(view, connection, position);
      if (seated && !view.you)
        throw new Refusal('not-seated', 'The other player freed your seat while you were away.');
      seated = view.you !== null;
      if (seated) printStatus(describeView(view));
      if (!view.you) return;

      // Views are queued, so this one may be of a round that has since been revealed.
      const revealed = Math.max(position.round, view.round - (isDrafting(view) ? 1 : 0));
      while (lastRound < revealed) reportMissedRound(++lastRound, 'It passed while you were away.');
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
        console.log(`Your move for round ${round} is locked in.`);
      } catch (error) {
        // The clock ran out first: the match goes on without this draft.
        if (isRefusal(error, 'not-now')) return reportMissedRound(round, error.message);
        await connection.send({ type: 'resign' }).catch(() => undefined);
        throw error;
      }
    },
  });
}
