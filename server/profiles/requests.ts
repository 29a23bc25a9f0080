// What a client may ask about players.
import { NO_PROGRESS } from '../../shared/protocol/progress.ts';
import { withEntrantsMerged } from '../arenas/rules/entrants.ts';
import { linkByCode } from '../players/devices.ts';
import { LEADERBOARD, PLAYER, PROGRESS } from '../players/kinds.ts';
import { playerById } from '../players/players.ts';
import { cleanName, nameRefusal } from '../players/rules/identity.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { devicesOf, profileOf, summaryOf } from '../players/rules/view.ts';
import type { Device } from '../players/service.ts';
import { ROOMS_OF } from '../rooms/kinds.ts';
import { skipUnreadable } from '../store/records.ts';
import { beginDeletion, finishDeletion } from './deletion.ts';
import type { Dependencies } from './dependencies.ts';
import { readSeats, watchFeed } from './feed.ts';
import { readHistory, readReplays } from './history.ts';
import { readOpponents } from './opponents.ts';
import { renameEverywhere, renameHeldSeats } from './renaming.ts';
import { reportName } from './reports.ts';
import type { ProfileService } from './service.ts';

const LEADERS_PER_PAGE = 25;

export function profileRequests(uses: Dependencies): ProfileService {
  const { context, players, rooms, arenas } = uses;
  const { records, clock, isRude } = context;

  /** Credits each match whose frames have ended, though nobody watched it and no sweep has come. */
  async function withLatestResults(player: PlayerRecord): Promise<PlayerRecord> {
    for (const playerId of idsOf(player))
      for await (const id of records.ids(ROOMS_OF.unfinished(playerId), { upTo: clock.now() }))
        await rooms.catchUp(id).catch(skipUnreadable);
    return playerById(records, player.id);
  }

  const ownPlayer = async (device: Device): Promise<PlayerRecord> =>
    withLatestResults(await players.update(device, (player) => player));

  return {
    me: async (device) => profileOf(await ownPlayer(device), clock.now()),
    profile: async (id) =>
      profileOf(await withLatestResults(await playerById(records, id)), clock.now()),
    async seats(device) {
      const { seats, ended } = await readSeats(uses, device, await ownPlayer(device));
      return { seats, ended };
    },
    opponents: async (device) =>
      readOpponents(uses, await players.update(device, (player) => player)),
    watchFeed: (device, watcher) => watchFeed(uses, device, watcher),

    async rename(device, typed) {
      const name = cleanName(typed);
      const player = await players.update(device, (before, transaction) => {
        const refusal = nameRefusal(before, name, { isRude });
        if (refusal) throw refusal;
        return players.save(transaction, { ...before, name });
      });
      await renameHeldSeats(uses, player);
      return profileOf(player, clock.now());
    },

    // Arenas are merged in the same commit, so that the player is never two entrants in one
    // that is under way.
    async link(device, typed) {
      const { linked, wasMerged } = await records.update(
        `device ${device.tokenHash}`,
        async (transaction) => {
          const { player, sharedArenas } = await linkByCode(
            context,
            players,
            transaction,
            device,
            typed,
          );
          for (const id of sharedArenas ?? [])
            await arenas
              .updateIn(transaction, id, (arena) => withEntrantsMerged(arena, idsOf(player)))
              .catch(skipUnreadable);
          const latest = (await transaction.get(PLAYER, player.id)) ?? player;
          return { linked: latest, wasMerged: sharedArenas !== null };
        },
      );
      if (wasMerged && linked.isNameFixed) await renameEverywhere(uses, linked);
      return profileOf(linked, clock.now());
    },

    async history(id, tokenHash, after) {
      const askerIds = await players.idsFor(tokenHash);
      const player = await withLatestResults(await playerById(records, id));
      const isOwn = askerIds.includes(player.id);
      return readHistory(context, idsOf(player), isOwn, after);
    },

    report: async (id, room) => reportName(uses, await playerById(records, id), room),

    async leaderboard(after) {
      const request = { limit: LEADERS_PER_PAGE, descending: true, after };
      const { entries, next } = await records.page(LEADERBOARD, request);
      const found = await records.getEach(
        PLAYER,
        entries.map(({ id }) => id),
      );
      const now = clock.now();
      return { players: found.flatMap((player) => (player ? summaryOf(player, now) : [])), next };
    },

    async export(device) {
      const player = await ownPlayer(device);
      const { seats } = await readSeats(uses, device, player);
      return {
        player: {
          ...profileOf(player, clock.now()),
          ...devicesOf(player, device.tokenHash),
          seats,
        },
        progress: (await records.get(PROGRESS, player.id)) ?? NO_PROGRESS,
        challenges: { refusesAll: player.refusesAll, refused: player.refused },
        matches: readReplays(context, idsOf(player)),
        contests: uses.contests.export(idsOf(player)),
      };
    },

    async delete(device) {
      const id = await players.update(device, async (player, transaction) => {
        await beginDeletion(players, transaction, player, clock.now());
        return player.id;
      });
      await finishDeletion(uses, id);
    },
  };
}
