import { randomInt } from 'node:crypto';
import { parseCoordinates } from '../shared/formats/coordinates.ts';
import { type Cell, type Side, SIDES } from '../shared/life/board.ts';
import { draftFault, makeTurn } from '../shared/match/placement.ts';
import type { Position } from '../shared/match/position.ts';
import { RANGES } from '../shared/match/settings.ts';
import { distinct } from '../shared/patterns/shape.ts';
import { arenaAddressIn } from '../shared/protocol/address.ts';
import type { RoomConnection } from '../shared/protocol/connection.ts';
import { makeToken } from '../shared/protocol/token.ts';
import type { View } from '../shared/protocol/views.ts';
import { isRefusal, Refusal } from '../shared/text/refusal.ts';
import { BotRunner, checkBotExists } from './bots/runner.ts';
import { playArena } from './play-arena.ts';
import { type Chooser, chooserFor, playMatch } from './play-match.ts';

export interface PlayOptions {
  readonly side?: Side;
  readonly name?: string;
  readonly cells?: string;
  readonly bot?: string;
  readonly seed?: number;
  readonly timeout: number;
}

export async function play(url: string, options: PlayOptions): Promise<void> {
  const { cells, bot, seed = randomInt(2 ** 32) } = options;
  const arena = arenaAddressIn(url);
  const playRoom = (choose: Chooser): Promise<void> =>
    playMatch(url, makeToken(), choose, (view, connection, start) =>
      takeSeat(view, connection, start, options, choose),
    );
  if (arena && (bot === undefined || options.side))
    throw new Error('In an arena, give --bot, and no --side: it chooses the sides.');
  if (cells !== undefined) {
    const opening = distinct(parseCoordinates(cells).map(({ cell }) => cell));
    return playRoom(({ round }) => (round === 1 ? opening : []));
  }
  if (bot === undefined) throw new Error('Give either --cells or --bot.');
  checkBotExists(bot);
  const runner = new BotRunner(1, options.timeout);
  let matches = 0;
  const withBot = async (work: (choose: Chooser) => Promise<unknown>): Promise<void> => {
    const seated = runner.seat(bot);
    // A move's seed is the match's plus the round number, so matches are spaced by the most rounds.
    await work(chooserFor(bot, seated, seed + RANGES.rounds[1] * matches++)).finally(() =>
      seated.leave(),
    );
  };
  await (arena ? playArena(arena, options.name, withBot) : withBot(playRoom)).finally(() =>
    runner.close(),
  );
}

/**
 * Chooses and checks the opening before sitting, so that a bad one does not leave a seat blocked.
 */
async function takeSeat(
  { settings, seats }: View,
  connection: RoomConnection,
  start: Position,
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
    const turn = makeTurn(settings, start, side);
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
      // Someone else took the seat first, so try the other one.
      if (!isRefusal(error, 'seat-taken')) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
