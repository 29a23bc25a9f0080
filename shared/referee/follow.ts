import type { Position } from '../match/position.ts';
import type { RoomAddress } from '../protocol/address.ts';
import { RoomConnection } from '../protocol/connection.ts';
import type { FinishedView, View } from '../protocol/views.ts';
import { Refusal } from '../text/refusal.ts';
import { t } from '../text/translate.ts';
import type { LiveOptions } from './live-events.ts';

/**
 * Give up after this many failures if the server has never answered. After that, retry for ever.
 */
const FIRST_ATTEMPTS = 4;

export interface Follower {
  position?(position: Position): void;
  /**
   * Views are handled one at a time, in order. If this throws, `follow` disconnects and rejects.
   */
  view(view: View, connection: RoomConnection): void | Promise<void>;
}

/** Stays connected to a room until its match ends. */
export function follow(
  address: RoomAddress,
  { token, report, signal }: LiveOptions,
  follower: Follower,
): Promise<FinishedView> {
  signal?.throwIfAborted();
  let reached = false;
  let failures = 0;
  let lastDelay = '';
  let handled = Promise.resolve();

  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      connection.close();
      reject(error);
    };
    signal?.addEventListener('abort', () => fail(new Error('Stopped.')));
    const connection = new RoomConnection(address, token, {
      position: (position) => follower.position?.(position),
      view(view) {
        lastDelay = '';
        handled = handled.then(async () => {
          await follower.view(view, connection);
          if (view.phase !== 'finished') return;
          connection.close();
          resolve(view);
        });
        handled.catch(fail);
      },
      online(online, reason) {
        const wasOnline = failures === 0;
        if (reached && online && !wasOnline) report({ type: 'connected-again' });
        if (reached && !online && wasOnline) report({ type: 'connection-lost' });
        reached ||= online;
        failures = online ? 0 : failures + 1;
        if (!reached && failures >= FIRST_ATTEMPTS) {
          const unreachable = t('Cannot reach a P2life server at {root}', { root: address.root });
          fail(reason ?? new Refusal('unavailable', unreachable));
        }
      },
      delayed(reason) {
        if (reason.message !== lastDelay) report({ type: 'not-saved', reason });
        lastDelay = reason.message;
      },
      refused: fail,
    });
  });
}
