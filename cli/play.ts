import { randomInt } from 'node:crypto';
import { parseCoordinates } from '../shared/formats/coordinates.ts';
import { type Cell, type Side, SIDES } from '../shared/life/board.ts';
import { draftFault, makeTurn, type Turn } from '../shared/match/placement.ts';
import { emptyPosition, type Position } from '../shared/match/position.ts';
import { distinct } from '../shared/patterns/shape.ts';
import type { RoomConnection } from '../shared/protocol/connection.ts';
import { makeToken } from '../shared/protocol/token.ts';
import { isDrafting, type View } from '../shared/protocol/views.ts';
import { messageOf, Refusal } from '../shared/text/refusal.ts';
import { plainText } from '../shared/text/words.ts';
import { BotRunner, checkBotExists } from './bots/runner.ts';
import { follow } from './follow.ts';
import { describeView, printerWithoutRepeats } from './narration.ts';

export interface PlayOptions {
  readonly side?: Side;
  readonly name?: string;
  readonly cells?: string;
  readonly bot?: string;
  readonly seed?: number;
  readonly timeout: number;
}

type Chooser = (turn: Turn) => Cell[] | Promise<Cell[]>;

export async function play(url: string, options: PlayOptions): Promise<void> {
  const { cells, bot, seed = randomInt(2 ** 32) } = options;
  if (cells !== undefined) {
    const opening = distinct(parseCoordinates(cells).map(({ cell }) => cell));
    return playWith(url, options, ({ round }) => (round === 1 ? opening : []));
  }
  if (bot === undefined) throw new Error('Give either --cells or --bot.');
  checkBotExists(bot);
  const runner = new BotRunner(1, options.timeout);
  const choose: Chooser = (turn) =>
    runner.move({ bot, turn, seed: seed + turn.round }).catch((error: unknown) => {
      throw new Error(`${bot}, in round ${turn.round}, ${messageOf(error)}`);
    });
  await playWith(url, options, choose).finally(() => runner.close());
}

async function playWith(url: string, options: PlayOptions, choose: Chooser): Promise<void> {
  const printNews = printerWithoutRepeats();
  let position: Position | undefined;
  let opening: Cell[] | undefined;
  let seated = false;
  /** The last round that has been played, or told of as missed. */
  let lastRound = 0;

  await follow(url, {
    token: makeToken(),
    position: (latest) => (position = latest),
    async view(view, connection) {
      opening ??= await takeSeat(view, connection, options, choose);
      if (seated && !view.you)
        throw new Refusal('not-seated', 'The other player freed your seat while you were away.');
      seated = view.you !== null;
      if (seated) printNews(describeView(view));
      if (!view.you) return;

      // A view that has waited its turn may be of a round that is gone.
      const revealed = Math.max(position?.round ?? 0, view.round - (isDrafting(view) ? 1 : 0));
      while (lastRound < revealed) tellOfMiss(++lastRound, 'It passed while you were away.');
      if (!isDrafting(view) || !view.draft || view.round <= lastRound) return;

      const { settings, round, draft, you } = view;
      lastRound = round;
      try {
        const cells = position ? await choose(makeTurn(settings, position, you)) : opening;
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
        if (error instanceof Refusal && error.code === 'not-now')
          return tellOfMiss(round, error.message);
        await connection.send({ type: 'resign' }).catch(() => undefined);
        throw error;
      }
    },
  });
}

function tellOfMiss(round: number, reason: string): void {
  console.error(`Your move for round ${round} was not saved in time. ${plainText(reason)}`);
}

/** Has the opening ready and checked before sitting, so that a slip does not leave a seat blocked. */
async function takeSeat(
  { settings, seats }: View,
  connection: RoomConnection,
  options: PlayOptions,
  choose: Chooser,
): Promise<Cell[]> {
  const free = SIDES.filter((side) => !seats[side]);
  let refusal = new Refusal(
    'room-full',
    free.length > 0
      ? `The ${options.side} seat is taken; ${free[0]} is free.`
      : 'Both seats are taken.',
  );
  for (const side of free.filter((option) => (options.side ?? option) === option)) {
    const turn = makeTurn(settings, emptyPosition(settings), side);
    const cells = await choose(turn);
    const fault = draftFault(turn, cells);
    if (fault) {
      if (refusal.code !== 'illegal-cells')
        refusal = new Refusal('illegal-cells', `As ${side}: ${fault}`);
      continue;
    }
    try {
      const program = options.cells === undefined;
      await connection.send({ type: 'sit', side, name: options.name, program });
      console.log(`You play ${side}.`);
      return cells;
    } catch (error) {
      // Someone was quicker, and the other seat may still do.
      if (!(error instanceof Refusal && error.code === 'seat-taken')) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
