import type { Position } from '../shared/match/position.ts';
import { parseRoomUrl } from '../shared/protocol/address.ts';
import { RoomConnection } from '../shared/protocol/connection.ts';
import type { FinishedView, View } from '../shared/protocol/views.ts';
import { Refusal } from '../shared/text/refusal.ts';
import { plainText } from '../shared/text/words.ts';

/**
 * Give up after this many failures if the server has never answered. After that, retry for ever.
 */
const FIRST_ATTEMPTS = 4;

export interface Follower {
  readonly token?: string;
  position?(position: Position): void;
  /**
   * Views are handled one at a time, in order. If this throws, `follow` disconnects and rejects.
   */
  view(view: View, connection: RoomConnection): void | Promise<void>;
}

/** Stays connected to a room until its match ends. */
export function follow(url: string, follower: Follower): Promise<FinishedView> {
  const address = parseRoomUrl(url);
  let reached = false;
  let failures = 0;
  let lastDelay = '';
  let handled = Promise.resolve();

  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      connection.close();
      reject(error);
    };
    const connection = new RoomConnection(address, follower.token, {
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
      online(online) {
        const wasOnline = failures === 0;
        if (reached && online && !wasOnline) console.error('Connected again.');
        if (reached && !online && wasOnline) console.error('The connection is lost; trying again…');
        reached ||= online;
        failures = online ? 0 : failures + 1;
        if (!reached && failures >= FIRST_ATTEMPTS) {
          fail(new Refusal('unavailable', `Cannot reach a P2life server at ${address.root}`));
        }
      },
      delayed({ message: reason }) {
        if (reason !== lastDelay) console.error(`Not saved yet. ${plainText(reason)}`);
        lastDelay = reason;
      },
      refused: fail,
    });
  });
}
