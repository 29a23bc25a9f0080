import { otherSide, type Side } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import type { Rating } from '../../shared/players/ratings.ts';
import { shownRating } from '../players/rating.ts';
import { holdersOf } from '../players/record.ts';
import {
  hasDraft,
  hasJustAsked,
  isAvailable,
  isExpected,
  ratingGap,
  seatAsker,
  waitingSide,
  withAsk,
} from '../rooms/quick-match.ts';
import { type Identity, sideOf } from '../rooms/record.ts';
import { vacate } from '../rooms/seating.ts';
import { phaseOf } from '../rooms/timeline.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { LiveContext } from './context.ts';
import { ONLY, QUEUE, QUEUED_ROOMS, quickRoomsOf, ROOM } from './kinds.ts';
import { type Players, seatName } from './players.ts';
import type { OpenRoom, Rooms } from './rooms.ts';
import type { Caller, Device } from './service.ts';

const SETTINGS = parseSettings({ mode: 'campaign', public: true });

type OwnRoom = OpenRoom & { readonly side: Side };

/**
 * The queue is the index of rooms in which one person waits. An ask is one commit, and only ever
 * moves the one who asked, since only their page will hear of it.
 */
export class QuickMatch {
  constructor(
    private readonly context: LiveContext,
    private readonly rooms: Rooms,
    private readonly players: Players,
  ) {}

  /** Gives the room of the player's match; failing that a stranger's; failing that, one to wait in. */
  ask(caller: Caller & { device: Device }, name: string | undefined): Promise<string> {
    return this.context.records.update(QUEUE.name, async (transaction) => {
      await transaction.get(QUEUE, ONLY);
      const player = await this.players.enrol(transaction, caller, caller.device, name);
      const who = { tokenHash: caller.device.tokenHash, holders: holdersOf(player) };
      const own = await this.ownRoom(transaction, who);
      if (own?.record.started) return own.record.id;

      let from;
      if (own) {
        const { record, side, moment } = own;
        const rival = otherSide(side);
        const expected = isExpected(record, rival, moment);
        // One who never came loses the seat; but if they had placed cells, it is the asker who goes.
        const evicts = !expected && record.seats[rival] && !hasDraft(record, rival);
        from = withAsk(evicts ? vacate(record, rival) : record, side, moment.now);
        await own.save(from);
        if (evicts) transaction.set(QUEUE, ONLY, {});
        if (expected) return record.id;
      }

      const rating = shownRating(player.rating, this.context.clock.now());
      const host = await this.hostFor(transaction, who, rating, own);
      if (own && from) {
        if (!host && !from.seats[otherSide(own.side)]) return from.id;
        await own.save(vacate(from, own.side));
      }
      transaction.set(QUEUE, ONLY, {});
      const asker = { who, name: seatName(player, name, true), from };
      if (!host) {
        return this.rooms.add(transaction, caller, SETTINGS, (fresh) =>
          seatAsker({ ...fresh, quick: true, rated: true }, asker, fresh.createdAt),
        );
      }
      await host.save(seatAsker(host.record, asker, host.moment.now));
      return host.record.id;
    });
  }

  /** From the lobby a player may have sat down in a second room. Then the one with a match counts. */
  private async ownRoom(transaction: Transaction, who: Identity): Promise<OwnRoom | null> {
    let alone: OwnRoom | null = null;
    for (const holder of who.holders) {
      for await (const id of this.context.records.ids(quickRoomsOf(holder))) {
        const room = await this.rooms.open(transaction, id).catch(skipUnreadable);
        const side = room && sideOf(room.record, who);
        if (!side) continue;
        const { record, moment } = room;
        if (phaseOf(record, moment.now) === 'finished') continue;
        if (record.started || isExpected(record, otherSide(side), moment)) return { ...room, side };
        alone ??= { ...room, side };
      }
    }
    return alone;
  }

  /** One with no draft, who will soon ask, is left to come to one with. */
  private async hostFor(
    transaction: Transaction,
    who: Identity,
    rating: Rating,
    own: OwnRoom | null,
  ): Promise<OpenRoom | null> {
    const drafted = own !== null && hasDraft(own.record, own.side);
    const waitingSince = own?.record.seats[own.side]?.seatedAt ?? Infinity;
    for (const id of await this.nearestFirst(rating, waitingSince)) {
      // Opening a deserted room also takes it out of the queue.
      const room = await this.rooms.open(transaction, id).catch(skipUnreadable);
      const side = room && waitingSide(room.record);
      if (!side) continue;
      const { record, moment } = room;
      if (sideOf(record, who) || !isAvailable(record, side, moment)) continue;
      if (!drafted || hasDraft(record, side) || !hasJustAsked(record, side, moment.now))
        return room;
    }
    return null;
  }

  /** The rooms in the queue whose hosts are near enough. Of equals, whoever has waited longest. */
  private async nearestFirst(rating: Rating, waitingSince: number): Promise<string[]> {
    const { records, clock } = this.context;
    const near = [];
    for await (const id of records.ids(QUEUED_ROOMS)) {
      // Outside the transaction, or each edit of a host's draft would be a conflict.
      const record = await records.get(ROOM, id).catch(skipUnreadable);
      const host = record?.seats.blue ?? record?.seats.orange;
      const gap = host ? ratingGap(host, rating, waitingSince, clock.now()) : null;
      if (gap !== null) near.push({ id, gap });
    }
    return near.sort((a, b) => a.gap - b.gap).map(({ id }) => id);
  }
}
