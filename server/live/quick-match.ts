import { otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';

import type { Attendance } from '../rooms/moment.ts';
import { type RoomRecord, sideOf } from '../rooms/record.ts';
import { sit, vacate } from '../rooms/seating.ts';
import type { Referee } from './referee.ts';

const SETTINGS = parseSettings({ mode: 'campaign', public: true });

/** How long a stranger who has just been seated has to turn up. */
const ARRIVAL_MS = 10_000;

function hasWaitingHost(record: RoomRecord, { lastSeen }: Attendance): boolean {
  const seated = SIDES.filter((side) => record.seats[side]);
  return record.quick && seated.length === 1 && lastSeen[seated[0]] === null;
}

function hasOpponent(
  record: RoomRecord,
  side: Side,
  { lastSeen }: Attendance,
  now: number,
): boolean {
  const seat = record.seats[otherSide(side)];
  return (
    record.started ||
    (seat !== null && (lastSeen[otherSide(side)] === null || now - seat.seatedAt < ARRIVAL_MS))
  );
}

/**
 * Finds a player a stranger, or else a room to wait in, and returns its id. A waiting player asks
 * again and again. Only the one in the newer room ever moves, so two who came at once still meet.
 */
export async function quickMatch(
  referee: Referee,
  tokenHash: string,
  name: string | undefined,
  admitRoom: () => Promise<void>,
): Promise<string> {
  const seatIn = (record: RoomRecord, now: number): RoomRecord =>
    sit(record, tokenHash, { type: 'sit', name }, now);
  const waiting = (await referee.listed())
    .filter(({ record }) => record.quick && !record.started)
    .sort(({ record: a }, { record: b }) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
  const own = waiting.find(({ record }) => sideOf(record, tokenHash));
  const older = own ? waiting.slice(0, waiting.indexOf(own)) : waiting;
  const hosts = older.filter(({ record, attendance }) => hasWaitingHost(record, attendance));

  if (own) {
    const { record } = await referee.update(own.record.id, (latest, { attendance, now }) => {
      const side = sideOf(latest, tokenHash);
      if (!side || hasOpponent(latest, side, attendance, now)) return latest;
      const alone = latest.seats[otherSide(side)] ? vacate(latest, otherSide(side)) : latest;
      return hosts.length > 0 ? vacate(alone, side) : alone;
    });
    if (sideOf(record, tokenHash)) return record.id;
  }
  for (const host of hosts) {
    const { record } = await referee.update(host.record.id, (latest, { attendance, now }) =>
      hasWaitingHost(latest, attendance) ? seatIn(latest, now) : latest,
    );
    if (sideOf(record, tokenHash)) return record.id;
  }
  await admitRoom();
  return referee.create(SETTINGS, (record) => seatIn({ ...record, quick: true }, record.createdAt));
}
