// What the owner may ask through the page /owner.
import type { OwnerOverview } from '../../shared/protocol/site.ts';
import { isRefusal, messageOf, Refusal } from '../../shared/text/refusal.ts';
import { capitalised, plainText } from '../../shared/text/words.ts';
import { noSuchPlayer, readPlayer } from '../players/players.ts';
import { cleanName } from '../players/rules/identity.ts';
import type { Dependencies } from '../profiles/dependencies.ts';
import { ORDER } from '../profiles/kinds.ts';
import { carryOutOrder } from '../profiles/orders.ts';
import { readReports, removeReport } from '../profiles/reports.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import { FINISHED_ROOMS, UNFINISHED_ROOMS } from '../rooms/kinds.ts';
import { DAMAGED, SINGLETON } from '../store/kind.ts';
import { NOTICE } from './kinds.ts';
import type { OwnerService } from './service.ts';
import { findPlayers } from './store-access.ts';

export function ownerRequests(uses: Dependencies & { heartbeat: Heartbeat }): OwnerService {
  const { records } = uses.context;
  // Every page asks for the notice, so it is kept in memory.
  records.follow(NOTICE, SINGLETON);

  async function readStored(): Promise<OwnerOverview['stored']> {
    await records.health.check();
    const start = performance.now();
    const damaged = await records.count(DAMAGED);
    return {
      answerMs: Math.ceil(performance.now() - start),
      damaged,
      openRooms: await records.count(UNFINISHED_ROOMS),
      finishedRooms: await records.count(FINISHED_ROOMS),
      reports: await readReports(records),
    };
  }

  return {
    async notice() {
      const stored = await records.get(NOTICE, SINGLETON).catch((error: unknown) => {
        if (!isRefusal(error, 'unavailable')) throw error;
      });
      return stored?.text ?? null;
    },

    setNotice: (typed) =>
      records.update(NOTICE.name, (transaction) => {
        const text = plainText(typed).trim();
        return transaction.readAndSet(NOTICE, SINGLETON, text ? { text } : null);
      }),

    async overview() {
      const { living, online } = uses.heartbeat;
      const servers = {
        servers: living.length,
        online,
        store: capitalised(records.health.storeName),
      };
      return readStored().then(
        (stored) => ({ ...servers, stored, fault: null }),
        (error: unknown) => {
          if (!isRefusal(error, 'unavailable')) throw error;
          return { ...servers, stored: null, fault: messageOf(error) };
        },
      );
    },

    findPlayers: (text) => findPlayers(records, text),

    // The order is stored first, so that the sweep finishes what a crash cuts short.
    async renameOrRemove(id, typed) {
      const name = typed === null ? null : cleanName(typed);
      if (name === '') throw new Refusal('invalid', { key: 'name-empty' });
      if (!(await readPlayer(records, id))) throw noSuchPlayer();
      await records.update(`order ${id}`, (transaction) =>
        transaction.readAndSet(ORDER, id, { name }),
      );
      await carryOutOrder(uses, id);
    },

    dismissReport: (player) => removeReport(records, player),
  };
}
