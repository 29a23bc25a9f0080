import { makeRoomUrl } from '../../shared/protocol/address.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { SUBSCRIPTION } from '../players/kinds.ts';
import type { Players } from '../players/players.ts';
import type { Subscription } from '../players/rules/subscription.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { latestAlert, recipientOf } from '../rooms/rules/alerts.ts';
import type { Context } from '../store/context.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Languages } from '../system/languages.ts';
import { UniqueTasks } from '../system/unique-tasks.ts';
import { pushKeys } from './requests.ts';
import { endpointRefusal } from './rules/hosts.ts';
import { afterAnswer, type Answer, type Queued, withoutQueued } from './rules/queue.ts';
import { wordingOf } from './rules/wording.ts';
import { push } from './web-push.ts';

const ANSWER_MS = 10_000;

/** If the server that took on a notification has not sent it by then, another may. */
const LEASE_MS = 60_000;

/** How many requests one push service can have open. The rest wait for the next sweep. */
const MOST_PER_HOST = 100;

interface Dependencies {
  readonly context: Context;
  readonly players: Players;
  readonly rooms: Rooms;
}

/** Sends what is queued for devices, beside all other work. A lease keeps other servers from doing the same. */
export class Sender {
  /** By device. */
  private readonly underWay = new UniqueTasks();
  private readonly requests = new Map<AbortController, string>();
  private isClosed = false;

  constructor(
    private readonly uses: Dependencies,
    private readonly addedHosts: readonly string[],
    private readonly languages: Languages,
  ) {}

  /** Starts on a device's queue. It is harmless to repeat. */
  start(device: string): void {
    this.underWay.start(device, () =>
      this.sendQueue(device).catch((error: unknown) => {
        if (!isRefusal(error, 'unavailable'))
          this.uses.context.log.warn({ err: error }, 'A notification could not be sent');
      }),
    );
  }

  idle(): Promise<void> {
    return this.underWay.idle();
  }

  close(): void {
    this.isClosed = true;
    for (const request of this.requests.keys()) request.abort();
  }

  private async sendQueue(device: string): Promise<void> {
    const { records, clock } = this.uses.context;
    for (let leased; !this.isClosed && (leased = await this.lease(device));) {
      const { endpoint, queue } = leased;
      const answer = await this.send(device, leased, queue[0]);
      await records.update(`subscription ${device}`, async (transaction) => {
        const latest = await transaction.get(SUBSCRIPTION, device);
        if (latest?.endpoint !== endpoint) return;
        const after = answer
          ? afterAnswer(latest, queue[0], answer, clock.now())
          : withoutQueued(latest, queue[0]);
        transaction.set(SUBSCRIPTION, device, after);
      });
    }
  }

  /** Gives null if there is nothing to send just now. */
  private lease(device: string): Promise<Subscription | null> {
    const { records, clock } = this.uses.context;
    return records.update(`subscription ${device}`, async (transaction) => {
      const subscription = await transaction.get(SUBSCRIPTION, device);
      if (!subscription?.queue.length || clock.now() < subscription.notBefore) return null;
      const { host } = new URL(subscription.endpoint);
      if ([...this.requests.values()].filter((each) => each === host).length >= MOST_PER_HOST)
        return null;
      transaction.set(SUBSCRIPTION, device, { ...subscription, notBefore: clock.now() + LEASE_MS });
      return subscription;
    });
  }

  /** Gives null if it should not be sent: it is no longer true, or the player is looking at the room. */
  private async send(
    device: string,
    subscription: Subscription,
    { room: id, side, step }: Queued,
  ): Promise<Answer | null> {
    const { context, players, rooms } = this.uses;
    const { records, clock, log } = context;
    const state = await rooms.readWithPresence(id).catch(skipUnreadable);
    const now = clock.now();
    const alert = state && latestAlert(state.room, side, now);
    if (!state || alert?.step !== step || now >= alert.until) return null;
    const isLooking = state.presence.lastSeen[side] === null;
    if (isLooking) return null;
    // The device may have moved to another player, and the owner may have dropped its host.
    const playerIds = await players.idsFor(device);
    if (!playerIds.includes(recipientOf(state.room, side) ?? '')) return null;
    if (endpointRefusal(subscription.endpoint, this.addedHosts)) return null;

    const url = makeRoomUrl({ root: subscription.root, id });
    const { t } = this.languages.choose([subscription.language]);
    const notification = { ...wordingOf(state.room, side, alert, now, t), url };
    const keys = await pushKeys(records);
    const { host } = new URL(subscription.endpoint);
    const request = new AbortController();
    if (this.isClosed) request.abort();
    const cancel = clock.after(ANSWER_MS, () => request.abort());
    this.requests.set(request, host);
    const answer = await push(subscription, keys, notification, alert.until - now, request.signal);
    this.requests.delete(request);
    cancel();
    const { status } = answer;
    if (status < 200 || status >= 300)
      log.info({ host, status }, 'A push service took no notification');
    return answer;
  }
}
