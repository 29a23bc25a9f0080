// A player's feed: their profile, seats and arenas, kept up to date for their own pages.
import type { HeldSeat, FeedArena, PlayerFeed } from '../../shared/protocol/players.ts';
import { ARENA } from '../arenas/kinds.ts';
import { isFinished } from '../arenas/rules/record.ts';
import { DEVICE, PLAYER } from '../players/kinds.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { profileOf } from '../players/rules/view.ts';
import type { Device } from '../players/service.ts';
import { ROOM, ROOMS_OF } from '../rooms/kinds.ts';
import { dueTime, runsUntil } from '../rooms/rules/timeline.ts';
import { Follower } from '../store/follower.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';
import type { Dependencies } from './dependencies.ts';
import { byUrgency, heldSeat } from './rules/held-seats.ts';
import type { FeedWatcher } from './service.ts';

/** A person has far fewer than these, but a script may not. */
const MOST_SEATS = 300;
const MOST_OFFERS = 20;
const MOST_ARENAS = 5;

/** Most changes of a room are edits of a draft, which a feed does not show. */
const DEBOUNCE_MS = 1000;

/** A notice of a change could be lost, so a feed is read this often in any case. */
const LONGEST_WAIT_MS = 60_000;

/** The player's seats, and when the clock alone will next change one. */
export async function readSeats(
  { context: { records, clock }, rooms }: Dependencies,
  player: PlayerRecord,
): Promise<{ seats: HeldSeat[]; changesAt: number }> {
  const pages = await Promise.all(
    idsOf(player).flatMap((playerId) => [
      records.page(ROOMS_OF.unfinished(playerId), { limit: MOST_SEATS }),
      records.page(ROOMS_OF.withRematchOffer(playerId), { limit: MOST_OFFERS, descending: true }),
    ]),
  );
  const seats: HeldSeat[] = [];
  const yieldIfDue = makeTimeSlicer();
  let changesAt = Infinity;
  for (const id of new Set(pages.flatMap(({ entries }) => entries.map((entry) => entry.id)))) {
    await yieldIfDue();
    let room = await rooms.read(id).catch(skipUnreadable);
    if (room && (dueTime(room) ?? Infinity) <= clock.now())
      room = (await rooms.catchUp(id).catch(skipUnreadable))?.room ?? null;
    const now = clock.now();
    const seat = room && heldSeat(room, idsOf(player), now);
    if (!room || !seat) continue;
    seats.push(seat);
    const times = [runsUntil(room), seat.deadline ?? Infinity].filter((time) => time > now);
    changesAt = Math.min(changesAt, ...times);
  }
  return { seats: seats.sort(byUrgency), changesAt };
}

async function readArenas(records: Records, { arenas }: PlayerRecord): Promise<FeedArena[]> {
  const latest = await records.getEach(ARENA, arenas.slice(-MOST_ARENAS).reverse());
  return latest.flatMap((arena) =>
    arena ? { id: arena.id, name: arena.name, isFinished: isFinished(arena) } : [],
  );
}

/** A feed is sent only when it differs from the last, since its mere arrival would betray an edit. */
export function watchFeed(uses: Dependencies, device: Device, watcher: FeedWatcher): Cancel {
  const { records, clock } = uses.context;
  let lastSent = '';

  async function read(): Promise<void> {
    const player = await records.update(`device ${device.tokenHash}`, (transaction) =>
      uses.players.find(transaction, device),
    );
    const { seats = [], changesAt = Infinity } = player ? await readSeats(uses, player) : {};
    const arenas = player ? await readArenas(records, player) : [];
    if (follower.isClosed) return;
    const roomIds = seats.map(({ id }) => id);
    follower.follow(PLAYER, player ? [player.id] : []);
    follower.follow(ROOM, roomIds, () => follower.refreshWithin(DEBOUNCE_MS));
    follower.refreshWithin(Math.min(LONGEST_WAIT_MS, changesAt - clock.now()));
    const feed: PlayerFeed = { player: player && profileOf(player, clock.now()), seats, arenas };
    const text = JSON.stringify(feed);
    if (text !== lastSent) watcher.sendFeed(feed, clock.now());
    lastSent = text;
  }

  const follower = new Follower(uses.context, read, (refusal) => watcher.dismiss(refusal));
  follower.follow(DEVICE, [device.tokenHash]);
  const leave = uses.players.online.add(device.tokenHash);
  return () => {
    leave();
    follower.close();
  };
}
