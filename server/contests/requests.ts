// What a client may ask of a contest.
import { CONTEST_DAYS, type ContestSummary } from '../../shared/protocol/contests.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Players } from '../players/players.ts';
import { cleanName } from '../players/rules/identity.ts';
import { idsOf } from '../players/rules/record.ts';
import { CODE } from '../rooms/kinds.ts';
import type { Context } from '../store/context.ts';
import type { Contests } from './contests.ts';
import { CONTEST, SOURCE } from './kinds.ts';
import {
  contestViewFor,
  entriesSeenBy,
  ownEntries,
  requireHost,
  withEntry,
  withoutEntries,
} from './rules/contest.ts';
import type { ContestService } from './service.ts';

/** How many rooms a contest, and a player's first entry in one, count as against an address. */
const CONTEST_COST = 10;
const ENTRY_COST = 4;

const MOST_LISTED = 30;

interface Dependencies {
  readonly context: Context;
  readonly players: Players;
  readonly contests: Contests;
}

export function contestRequests({ context, players, contests }: Dependencies): ContestService {
  const { records, secrets, clock, isRude } = context;

  return {
    create: (device, quota, typed) =>
      records.update('new contest', async (transaction) => {
        await quota.spendRooms(CONTEST_COST);
        const { id: host } = await players.findOrCreate(transaction, device, quota);
        const [id, code] = [secrets.roomId(), secrets.code()];
        const name = cleanName(typed) || 'Contest';
        const expiresAt = clock.now() + CONTEST_DAYS * DAY_MS;
        // If the code is in use the commit fails, and the next try draws another.
        transaction.set(CODE, code, { contest: id });
        transaction.set(CONTEST, id, { id, code, name, host, open: true, expiresAt, entries: [] });
        return { id, code };
      }),

    async list(tokenHash) {
      const playerIds = await players.idsFor(tokenHash);
      const found: ContestSummary[] = [];
      for await (const { id, name, open, host } of contests.of(playerIds))
        if (found.push({ id, name, open, isHost: playerIds.includes(host) }) === MOST_LISTED) break;
      return found;
    },

    view: async (id, tokenHash) =>
      contestViewFor(await contests.read(id), await players.idsFor(tokenHash)),

    async setOpen(id, tokenHash, open) {
      const playerIds = await players.idsFor(tokenHash);
      const contest = await contests.update(id, (before) => {
        requireHost(before, playerIds);
        return before.open === open ? before : { ...before, open };
      });
      return contestViewFor(contest, playerIds);
    },

    async remove(id, tokenHash) {
      const playerIds = await players.idsFor(tokenHash);
      await contests.update(id, (before) => {
        requireHost(before, playerIds);
        return null;
      });
      await records.requestErasure();
    },

    async handIn(id, device, quota, bot) {
      let playerIds: readonly string[] = [];
      const contest = await contests.update(id, async (before, transaction) => {
        const player = await players.findOrCreate(transaction, device, quota);
        playerIds = idsOf(player);
        // Each version has an id of its own, so that the host's page can tell which games still hold.
        const entry = { id: secrets.roomId(), handedInAt: clock.now() };
        const after = withEntry(before, player, bot, entry, isRude);
        if (ownEntries(before, playerIds).length === 0) await quota.spendRooms(ENTRY_COST);
        transaction.set(SOURCE, entry.id, { source: bot.source });
        return after;
      });
      return contestViewFor(contest, playerIds);
    },

    async source(id, tokenHash, entry) {
      const seen = entriesSeenBy(await contests.read(id), await players.idsFor(tokenHash));
      const found = seen.some((each) => each.id === entry) && (await records.get(SOURCE, entry));
      if (!found) throw new Refusal('unknown-room', { key: 'no-such-entry' });
      return found.source;
    },

    async removeEntry(id, tokenHash, entry) {
      const playerIds = await players.idsFor(tokenHash);
      const contest = await contests.update(id, (before) => {
        requireHost(before, playerIds);
        const unwanted = before.entries.filter((each) => each.id === entry);
        return unwanted.length > 0 ? withoutEntries(before, unwanted) : before;
      });
      return contestViewFor(contest, playerIds);
    },
  };
}
