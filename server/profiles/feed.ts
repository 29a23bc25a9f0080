// A player's feed: their profile, seats and arenas, kept up to date for their own pages.
import type { HeldSeat, FeedArena, PlayerFeed, Seats } from '../../shared/protocol/players.ts';
import { ARENA } from '../arenas/kinds.ts';
import { isFinished } from '../arenas/rules/record.ts';
import { challengesTo } from '../challenges/requests.ts';
import { DEVICE, PLAYER } from '../players/kinds.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { profileOf } from '../players/rules/view.ts';
import type { Device } from '../players/service.ts';
import { ROOM, ROOMS_OF } from '../rooms/kinds.ts';
import { challengeExpiry } from '../rooms/rules/challenge.ts';
import { dueTime, runsUntil } from '../rooms/rules/timeline.ts';
import { Follower } from '../store/follower.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';
import type { Dependencies } from './dependencies.ts';
import { byUrgency, heldSeat, unseenSeat } from './rules/held-seats.ts';
import type { FeedWatcher } from './service.ts';

/** A person has far fewer than these, but a script may not. */
const MOST_SEATS = 300;
const MOST_OFFERS = 20;
const MOST_ENDED = 20;
const MOST_ARENAS = 5;

/** Most changes of a room are edits of a draft, which a feed does not show. */
const DEBOUNCE_MS = 1000;

/** A notice of a change could be lost, so a feed is read this often in any case. */
const LONGEST_WAIT_MS = 60_000;

/** The ids of the rooms that a feed may list. */
async function readRoomIds(records: Records, player: PlayerRecord): Promise<string[]> {
  const pages = await Promise.all(
    idsOf(player).flatMap((playerId) => [
      records.page(ROOMS_OF.unfinished(playerId), { limit: MOST_SEATS }),
      records.page(ROOMS_OF.withRematchOffer(playerId), { limit: MOST_OFFERS, descending: true }),
      records.page(ROOMS_OF.unseen(playerId), { limit: MOST_ENDED, descending: true }),
    ]),
  );
  return pages.flatMap(({ entries }) => entries.map(({ id }) => id));
}

/** The seats as one of the player's devices holds them, and when the clock alone will next change one. */
export async function readSeats(
  { context: { records, clock }, rooms }: Dependencies,
  { tokenHash }: Device,
  player: PlayerRecord,
  challengesOnly = false,
): Promise<Seats & { changesAt: number }> {
  const who = { tokenHash, playerIds: idsOf(player) };
  const ids = [
    ...(await challengesTo(records, player)).map(({ id }) => id),
    ...(challengesOnly ? [] : await readRoomIds(records, player)),
  ];
  const [seats, ended]: HeldSeat[][] = [[], []];
  const yieldIfDue = makeTimeSlicer();
  let changesAt = Infinity;
  for (const id of new Set(ids)) {
    await yieldIfDue();
    let room = await rooms.read(id).catch(skipUnreadable);
    if (room && (dueTime(room) ?? Infinity) <= clock.now())
      room = (await rooms.catchUp(id).catch(skipUnreadable))?.room ?? null;
    if (!room) continue;
    const now = clock.now();
    const [seat, unseen] = [heldSeat(room, who, now), unseenSeat(room, who, now)];
    if (unseen) ended.push(unseen);
    if (!seat) continue;
    seats.push(seat);
    const times = [runsUntil(room), seat.deadline ?? Infinity, challengeExpiry(room)];
    changesAt = Math.min(changesAt, ...times.filter((time) => time > now));
  }
  return { seats: seats.sort(byUrgency), ended, changesAt };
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
  const { challengesOnly } = watcher;
  let lastSent = '';
  let endVisit: Cancel | undefined;

  async function read(): Promise<void> {
    const player = await records.update(`device ${device.tokenHash}`, (transaction) =>
      uses.players.find(transaction, device),
    );
    const { changesAt, ...lists } = player
      ? await readSeats(uses, device, player, challengesOnly)
      : { seats: [], ended: [], changesAt: Infinity };
    const arenas = player && !challengesOnly ? await readArenas(records, player) : [];
    if (follower.isClosed) return;
    // The player may be another after a link. The new visit begins first, so that the same one goes on.
    const endLastVisit = endVisit;
    endVisit = player && !player.refusesAll ? uses.visits.add(player.id) : undefined;
    endLastVisit?.();
    const roomIds = [...lists.seats, ...lists.ended].map(({ id }) => id);
    follower.follow(PLAYER, player ? [player.id] : []);
    follower.follow(ROOM, roomIds, () => follower.refreshWithin(DEBOUNCE_MS));
    follower.refreshWithin(Math.min(LONGEST_WAIT_MS, changesAt - clock.now()));
    const feed: PlayerFeed = { player: player && profileOf(player, clock.now()), ...lists, arenas };
    const text = JSON.stringify(feed);
    if (text !== lastSent) watcher.sendFeed(feed, clock.now());
    lastSent = text;
  }

  const follower = new Follower(uses.context, read, (refusal) => watcher.dismiss(refusal));
  follower.follow(DEVICE, [device.tokenHash]);
  const leave = uses.players.online.add(device.tokenHash);
  return () => {
    leave();
    endVisit?.();
    follower.close();
  };
}
