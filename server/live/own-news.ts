// A player's profile and seats, kept current for their own pages.
import type { HeldSeat, OwnArena, OwnNews } from '../../shared/protocol/players.ts';
import { holdersOf, type PlayerRecord } from '../players/record.ts';
import { profileOf } from '../players/view.ts';
import { heldSeat } from '../rooms/history.ts';
import { sideOf } from '../rooms/record.ts';
import { dueTime, runsUntil } from '../rooms/timeline.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Cancel } from '../system/clock.ts';
import type { LiveContext } from './context.ts';
import { ARENA, DEVICE, offersOf, PLAYER, ROOM, seatsOf } from './kinds.ts';
import type { Players } from './players.ts';
import { Refresher } from './refresher.ts';
import type { Rooms } from './rooms.ts';
import type { Device, OwnWatcher } from './service.ts';

/** Far more than a person holds. A script may. */
const MOST_SEATS = 300;
const MOST_OFFERS = 20;
const MOST_ARENAS = 5;

/** Most changes of a room are edits of a draft, so they are gathered for this long. */
const GATHER_MS = 1000;

/** A change notice is only a hint. */
const REREAD_MS = 60_000;

/** The seats, and when the clock alone will next change one. */
export async function readSeats(
  { records, clock }: LiveContext,
  rooms: Rooms,
  player: PlayerRecord,
): Promise<{ seats: HeldSeat[]; changesAt: number }> {
  const holders = holdersOf(player);
  const pages = await Promise.all(
    holders.flatMap((holder) => [
      records.page(seatsOf(holder), { limit: MOST_SEATS }),
      records.page(offersOf(holder), { limit: MOST_OFFERS, descending: true }),
    ]),
  );
  const seats: HeldSeat[] = [];
  let changesAt = Infinity;
  for (const id of new Set(pages.flatMap(({ ids }) => ids))) {
    let record = await rooms.storedRecord(id).catch(skipUnreadable);
    if (record && (dueTime(record) ?? Infinity) <= clock.now())
      record = (await rooms.current(id).catch(skipUnreadable))?.record ?? null;
    const now = clock.now();
    const side = record && sideOf(record, { tokenHash: '', holders });
    const seat = record && side && heldSeat(record, side, now);
    if (!record || !seat) continue;
    seats.push(seat);
    const times = [runsUntil(record), seat.deadline ?? Infinity].filter((time) => time > now);
    changesAt = Math.min(changesAt, ...times);
  }
  const urgency = ({ deadline }: HeldSeat): number => deadline ?? Number.MAX_SAFE_INTEGER;
  seats.sort((a, b) => Number(b.needsYou) - Number(a.needsYou) || urgency(a) - urgency(b));
  return { seats, changesAt };
}

async function readArenas(
  { records }: LiveContext,
  player: PlayerRecord | null,
): Promise<OwnArena[]> {
  const latest = player?.arenas.slice(-MOST_ARENAS).reverse() ?? [];
  const found = await Promise.all(latest.map((id) => records.get(ARENA, id).catch(skipUnreadable)));
  return found.flatMap((arena) =>
    arena ? { id: arena.id, name: arena.name, isFinished: arena.code === null } : [],
  );
}

/** News is sent only when it differs from the last, since its mere arrival would betray an edit. */
export function watchOwnNews(
  context: LiveContext,
  rooms: Rooms,
  players: Players,
  device: Device,
  watcher: OwnWatcher,
): Cancel {
  const { records, clock } = context;
  const listening = new Map<string, Cancel>();
  let last = '';

  const read = async (): Promise<void> => {
    const player = await records.update(`device ${device.tokenHash}`, (transaction) =>
      players.find(transaction, device),
    );
    const { seats = [], changesAt = Infinity } = player
      ? await readSeats(context, rooms, player)
      : {};
    const arenas = await readArenas(context, player);
    if (refresher.isClosed) return;
    listenTo(player, seats);
    refresher.refreshWithin(Math.min(REREAD_MS, changesAt - clock.now()));
    const news: OwnNews = { player: player && profileOf(player, clock.now()), seats, arenas };
    const text = JSON.stringify(news);
    if (text !== last) watcher.sendNews(news, clock.now());
    last = text;
  };
  const refresher = new Refresher(context, read, (refusal) => watcher.dismiss(refusal));
  const refreshNow = (): void => refresher.refresh();
  const refreshSoon = (): void => refresher.refreshWithin(GATHER_MS);

  const listenTo = (player: PlayerRecord | null, seats: readonly HeldSeat[]): void => {
    const wanted = new Map(
      seats.map(({ id }) => [id, () => records.listen(ROOM, id, refreshSoon)]),
    );
    if (player) wanted.set(player.id, () => records.listen(PLAYER, player.id, refreshNow));
    for (const [id, stop] of listening) if (!wanted.has(id) && listening.delete(id)) stop();
    for (const [id, listen] of wanted) {
      if (listening.has(id)) continue;
      listening.set(id, listen());
      // It may have changed between being read and being listened to.
      refreshNow();
    }
  };

  const stopDevice = records.listen(DEVICE, device.tokenHash, refreshNow);
  refreshNow();
  return () => {
    refresher.close();
    stopDevice();
    listenTo(null, []);
  };
}
