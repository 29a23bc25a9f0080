import type { Side } from '../../shared/life/board.ts';
import type { Context } from '../store/context.ts';
import { Follower } from '../store/follower.ts';
import { UniqueTasks } from '../system/unique-tasks.ts';
import type { BotPool } from './bot-pool.ts';
import { ROOM } from './kinds.ts';
import type { Rooms } from './rooms.ts';
import {
  botsToMove,
  isBotAwaited,
  isBotMoveWanted,
  lockBotDraft,
  takeBotLease,
  turnFor,
} from './rules/drafts.ts';
import type { Room } from './rules/record.ts';

/** Has bots work out their moves, and locks those in. A lease in the room keeps other servers from doing the same. */
export class BotMoves {
  /** By room, side and round. */
  private readonly underWay = new UniqueTasks();
  private isClosed = false;

  constructor(
    private readonly context: Context,
    private readonly pool: BotPool,
    private readonly rooms: Rooms,
  ) {}

  /** Starts on the move of each bot in the room whose turn it is. It is harmless to repeat. */
  startDueMoves(room: Room): void {
    const { clock, log } = this.context;
    if (this.isClosed) return;
    for (const side of botsToMove(room, clock.now()))
      this.underWay.start(`${room.id} ${side} ${room.rounds.length}`, () =>
        // After a failure the lease runs out, and some server tries again.
        this.move(room, side).catch((error: unknown) => {
          if (!this.isClosed) log.warn({ err: error }, 'A bot could not move');
        }),
      );
  }

  /** Resolves when no bot is thinking. */
  idle(): Promise<void> {
    return this.underWay.idle();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.close();
    await this.idle();
  }

  private async move(room: Room, side: Side): Promise<void> {
    const { context, rooms } = this;
    const level = room.seats[side]?.bot;
    const turn = turnFor(room, side);
    let hasLease = false;
    let { room: latest } = await rooms.update(room.id, (stored, { now }) => {
      hasLease =
        isBotMoveWanted(stored, side, turn.round) && botsToMove(stored, now).includes(side);
      return hasLease ? takeBotLease(stored, side, now) : stored;
    });
    if (!hasLease || !level || this.isClosed) return;

    // While the move waits for a thread, the opponent may lock in or resign, on any server.
    const reread = async (): Promise<void> => void (latest = await rooms.read(room.id));
    const follower = new Follower(context, reread, () => undefined);
    follower.follow(ROOM, [room.id]);
    const cells = await this.pool
      .think(
        { level, turn, seed: context.secrets.seed() },
        () => isBotAwaited(latest, side, context.clock.now()),
        () => isBotMoveWanted(latest, side, turn.round),
      )
      .finally(() => follower.close());
    await rooms.update(room.id, (stored) => lockBotDraft(stored, side, turn.round, cells));
  }
}
