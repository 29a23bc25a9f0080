import { setTimeout as sleep } from 'node:timers/promises';
import { otherSide, type Side } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import type { Players } from '../players/players.ts';
import { shownRating } from '../players/rules/glicko.ts';
import { type Identity, seatName } from '../players/rules/identity.ts';
import { idsOf } from '../players/rules/record.ts';
import type { Device, Quota } from '../players/service.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import { QUEUED_ROOMS, ROOM, ROOMS_OF } from '../rooms/kinds.ts';
import type { OpenRoom, Rooms } from '../rooms/rooms.ts';
import { sideOf } from '../rooms/rules/record.ts';
import { vacate } from '../rooms/rules/seats.ts';
import { phaseOf } from '../rooms/rules/timeline.ts';
import type { Context } from '../store/context.ts';
import { type Kind, SINGLETON } from '../store/kind.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import {
  askAgain,
  hasOpponent,
  isStillLooking,
  ratingGap,
  seatSeeker,
  type Seeker,
  shouldJoin,
} from './rules/quick-match.ts';
import { nextTurn, type QueueTurn, turnSchema } from './rules/turns.ts';

const SETTINGS = parseSettings({ mode: 'campaign', public: true });

/**
 * A singleton that serves as an optimistic lock on the queue's index. Whatever changes the
 * queue rewrites it, so that two servers cannot both act on the same reading of that index.
 */
const QUEUE: Kind<QueueTurn> = { name: 'queue', format: 1, schema: turnSchema, disposable: true };

/** How many of the newest waiting rooms are read to tell whether anyone else is looking. */
const MOST_COUNTED = 5;

type OwnRoom = OpenRoom & { readonly side: Side };

/** The queue is the index of the rooms in which one person waits. Each ask is one commit. */
export class QuickMatch {
  constructor(
    private readonly context: Context,
    private readonly heartbeat: Heartbeat,
    private readonly rooms: Rooms,
    private readonly players: Players,
  ) {}

  /** Gives the room of the player's match; failing that a stranger's; failing that, one to wait in. */
  async ask(device: Device, quota: Quota, typedName: string | undefined): Promise<string> {
    const { heartbeat } = this;
    for (;;) {
      const room = await this.context.records.update(QUEUE.name, async (transaction) => {
        const last = await transaction.get(QUEUE, SINGLETON);
        // Like a back-off, a turn goes by real time and not by the game's clock.
        const { wait, turn } = nextTurn(last, heartbeat.living, heartbeat.serverId, Date.now());
        // The wait holds up this server's later asks too, which is what is wanted.
        return wait > 0
          ? sleep(wait, null)
          : this.seat(transaction, turn, device, quota, typedName);
      });
      if (room !== null) return room;
    }
  }

  /** Whether anyone is looking for a quick match, besides the one who waits in this room. */
  async areOthersLooking(room: string): Promise<boolean> {
    const { records, clock } = this.context;
    const { entries } = await records.page(QUEUED_ROOMS, { limit: MOST_COUNTED, descending: true });
    const ids = entries.flatMap(({ id }) => (id === room ? [] : id));
    const others = await records.getEach(ROOM, ids);
    return others.some((other) => other && isStillLooking(other, clock.now()));
  }

  private async seat(
    transaction: Transaction,
    turn: QueueTurn,
    device: Device,
    quota: Quota,
    typedName: string | undefined,
  ): Promise<string> {
    const player = await this.players.findOrCreate(transaction, device, quota, typedName);
    const who = { tokenHash: device.tokenHash, playerIds: idsOf(player) };
    const own = await this.ownRoom(transaction, who);
    if (own?.room.started) return own.room.id;

    const waitingIn = own && { room: askAgain(own.room, own.side, own.context), side: own.side };
    if (own && waitingIn) {
      await own.save(waitingIn.room);
      if (hasOpponent(own.room, own.side, own.context)) return own.room.id;
      if (waitingIn.room.seats !== own.room.seats) transaction.set(QUEUE, SINGLETON, turn);
    }

    const { name } = seatName(player, typedName, { isRude: this.context.isRude });
    const seeker = {
      who,
      name,
      rating: shownRating(player.rating, this.context.clock.now()),
      waitingIn,
    };
    const found = await this.roomToJoin(transaction, seeker);
    if (own && waitingIn) {
      if (!found && !waitingIn.room.seats[otherSide(own.side)]) return own.room.id;
      await own.save(vacate(waitingIn.room, own.side));
    }
    transaction.set(QUEUE, SINGLETON, turn);
    if (!found) {
      return this.rooms.add(transaction, quota, SETTINGS, (fresh) =>
        seatSeeker({ ...fresh, quick: true, rated: true }, seeker, fresh.createdAt),
      );
    }
    await found.save(seatSeeker(found.room, seeker, found.context.now));
    return found.room.id;
  }

  /** A player may have sat down in a second room from the lobby. Then one with an opponent counts. */
  private async ownRoom(transaction: Transaction, who: Identity): Promise<OwnRoom | null> {
    let alone: OwnRoom | null = null;
    for (const playerId of who.playerIds) {
      for await (const id of this.context.records.ids(ROOMS_OF.quick(playerId))) {
        const open = await this.rooms.open(transaction, id).catch(skipUnreadable);
        const side = open && sideOf(open.room, who);
        if (!side || phaseOf(open.room, open.context.now) === 'finished') continue;
        if (open.room.started || hasOpponent(open.room, side, open.context))
          return { ...open, side };
        alone ??= { ...open, side };
      }
    }
    return alone;
  }

  /** The nearest in rating comes first, and of equals whoever has waited longest. */
  private async roomToJoin(transaction: Transaction, seeker: Seeker): Promise<OpenRoom | null> {
    const { records, clock } = this.context;
    const near = [];
    for await (const id of records.ids(QUEUED_ROOMS)) {
      // This read is outside the transaction, or each edit of a waiting player's draft would be a conflict.
      const room = await records.get(ROOM, id).catch(skipUnreadable);
      const gap = room && ratingGap(room, seeker, clock.now());
      if (gap !== null) near.push({ id, gap });
    }
    for (const { id } of near.sort((a, b) => a.gap - b.gap)) {
      // Opening a deserted room also takes it out of the queue.
      const open = await this.rooms.open(transaction, id).catch(skipUnreadable);
      if (open && shouldJoin(open.room, seeker, open.context)) return open;
    }
    return null;
  }
}
