import { createHash, randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseCoordinates } from '../shared/formats/coordinates.ts';
import { type Cell, type Side, SIDES } from '../shared/life/board.ts';
import { draftFault, makeTurn } from '../shared/match/placement.ts';
import type { Position } from '../shared/match/position.ts';
import { distinct } from '../shared/patterns/shape.ts';
import { arenaAddressIn, parseRoomUrl } from '../shared/protocol/address.ts';
import type { RoomConnection } from '../shared/protocol/connection.ts';
import { makeToken } from '../shared/protocol/token.ts';
import type { View } from '../shared/protocol/views.ts';
import { playArena, seatedAfresh } from '../shared/referee/live-arena.ts';
import { type Chooser, playMatch } from '../shared/referee/live-match.ts';
import { isRefusal, Refusal } from '../shared/text/refusal.ts';
import { BotRunner } from './bots/runner.ts';
import { linkFrom } from './links.ts';
import { liveNarrator } from './narration.ts';

export interface PlayOptions {
  readonly side?: Side;
  readonly name?: string;
  readonly cells?: string;
  readonly bot?: string;
  readonly seed?: number;
  readonly timeout: number;
  readonly server?: string;
}

/** A named bot's token is kept on disk, so that it is the same entrant after a restart. */
function arenaToken(arena: string, name: string | undefined): string {
  if (!name) return makeToken();
  const folder = join(homedir(), '.p2life');
  const file = join(folder, createHash('sha256').update(`${arena} ${name}`).digest('hex'));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, makeToken(), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}

export async function play(link: string, options: PlayOptions): Promise<void> {
  const { cells, bot, name, seed = randomInt(2 ** 32) } = options;
  const url = await linkFrom(link, options.server);
  const report = liveNarrator();
  const arena = arenaAddressIn(url);
  const playRoom = (choose: Chooser): Promise<void> =>
    playMatch(
      parseRoomUrl(url),
      { token: makeToken(), report },
      choose,
      (view, connection, start) => takeSeat(view, connection, start, options, choose),
    );
  if (arena && (bot === undefined || options.side))
    throw new Error('In an arena, give --bot, and no --side: it chooses the sides.');
  if (cells !== undefined) {
    const opening = distinct(parseCoordinates(cells).map(({ cell }) => cell));
    return playRoom(({ round }) => (round === 1 ? opening : []));
  }
  if (bot === undefined) throw new Error('Give either --cells or --bot.');
  const runner = new BotRunner([bot], 1, options.timeout);
  const withBot = seatedAfresh(bot, () => runner.seat(bot), seed);
  try {
    if (arena)
      await playArena(
        arena,
        { token: arenaToken(arena.root + arena.id, name), name, report },
        withBot,
      );
    else await withBot(playRoom);
  } finally {
    await runner.close();
  }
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
