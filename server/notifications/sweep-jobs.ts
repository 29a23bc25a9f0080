// Turns rooms' alerts into notifications. One commit marks an alert in its room and queues it for
// each subscribed device, so it is queued once, and a crash only delays it.
import { type Side, SIDES } from '../../shared/life/board.ts';
import { DUE_SUBSCRIPTIONS, SUBSCRIPTION } from '../players/kinds.ts';
import { readPlayer } from '../players/players.ts';
import { ALERTING_ROOMS } from '../rooms/kinds.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { latestAlert, recipientOf } from '../rooms/rules/alerts.ts';
import type { Room } from '../rooms/rules/record.ts';
import { skipUnreadable } from '../store/records.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Transaction } from '../store/transaction.ts';
import { withQueued } from './rules/queue.ts';
import type { Sender } from './sender.ts';

/** Someone who has sent a live challenge is waiting for its answer. */
const ALERTS_EVERY_MS = 2000;

/** Gives the devices for which the alert has been queued. */
async function queueAlert(
  transaction: Transaction,
  room: Room,
  side: Side,
  step: number,
): Promise<string[]> {
  const id = recipientOf(room, side);
  const player = id === null ? null : await readPlayer(transaction, id).catch(skipUnreadable);
  const devices = [];
  for (const { tokenHash } of player?.devices ?? []) {
    const subscription = await transaction.get(SUBSCRIPTION, tokenHash);
    if (!subscription) continue;
    transaction.set(
      SUBSCRIPTION,
      tokenHash,
      withQueued(subscription, { room: room.id, side, step }),
    );
    devices.push(tokenHash);
  }
  return devices;
}

export function notificationJobs(rooms: Rooms, sender: Sender): SweepJob[] {
  async function raiseAlerts(id: string): Promise<void> {
    let devices: string[] = [];
    await rooms.update(id, async (before, { now }, transaction) => {
      let room = before;
      devices = [];
      for (const side of SIDES) {
        const step = latestAlert(room, side, now)?.step ?? 0;
        if (step <= room.alerted[side]) continue;
        room = { ...room, alerted: { ...room.alerted, [side]: step } };
        devices.push(...(await queueAlert(transaction, room, side, step)));
      }
      return room;
    });
    for (const device of devices) sender.start(device);
  }

  return [
    { index: ALERTING_ROOMS, everyMs: ALERTS_EVERY_MS, run: raiseAlerts },
    { index: DUE_SUBSCRIPTIONS, run: (device) => Promise.resolve(sender.start(device)) },
  ];
}
