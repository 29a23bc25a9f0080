import { type Cell, type Side, SIDES } from '../shared/life/board.ts';
import { parseCoordinates } from '../shared/life/coordinates.ts';
import { distinct } from '../shared/life/shape.ts';
import { draftFault, makeTurn } from '../shared/match/placement.ts';
import { emptyPosition } from '../shared/match/position.ts';
import type { RoomConnection } from '../shared/protocol/connection.ts';
import { makeToken } from '../shared/protocol/token.ts';
import { isDrafting, type View } from '../shared/protocol/views.ts';
import { Refusal } from '../shared/refusal.ts';
import { follow } from './follow.ts';
import { describeView, newsPrinter } from './narration.ts';

export interface PlayOptions {
  readonly side?: Side;
  readonly name?: string;
  readonly cells: string;
}

export async function play(url: string, options: PlayOptions): Promise<void> {
  const opening = distinct(parseCoordinates(options.cells).map(({ cell }) => cell));
  const printNews = newsPrinter();
  let claimed = false;
  let seated = false;
  let lockedRound = 0;

  await follow(url, {
    token: makeToken(),
    async view(view, connection) {
      if (!claimed) {
        await takeSeat(view, connection, options, opening);
        claimed = true;
      }
      if (seated && !view.you)
        throw new Refusal('not-seated', 'The other player freed your seat while you were away.');
      seated = view.you !== null;
      if (seated) printNews(describeView(view));
      if (!isDrafting(view) || !view.draft || view.round <= lockedRound) return;

      const { round, draft } = view;
      lockedRound = round;
      try {
        await connection.send({
          type: 'draft',
          round,
          revision: draft.revision,
          cells: round === 1 ? opening : [],
          locked: true,
        });
      } catch (error) {
        // The clock ran out first: the match goes on without this draft.
        if (!(error instanceof Refusal && error.code === 'not-now')) throw error;
      }
    },
  });
}

/** Checks the cells before sitting, so that a typing slip does not leave a seat blocked. */
async function takeSeat(
  view: View,
  connection: RoomConnection,
  options: PlayOptions,
  opening: Cell[],
): Promise<void> {
  const { settings, seats } = view;
  const free = SIDES.filter((side) => !seats[side] && (options.side ?? side) === side);
  const faults = free.map((side) =>
    draftFault(makeTurn(settings, emptyPosition(settings), side), opening),
  );
  const side = free.find((_, index) => faults[index] === null);
  if (!side && faults[0]) throw new Refusal('illegal-cells', `As ${free[0]}: ${faults[0]}`);
  const receipt = await connection.send({
    type: 'sit',
    side: side ?? options.side,
    name: options.name,
  });
  console.log(`You play ${receipt.side}.`);
}
