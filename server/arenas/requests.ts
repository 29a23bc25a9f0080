// What a client may ask of an arena.
import { Refusal } from '../../shared/text/refusal.ts';
import type { Players } from '../players/players.ts';
import { idsOf, withArena } from '../players/rules/record.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import { CODE } from '../rooms/kinds.ts';
import type { Context } from '../store/context.ts';
import type { Arenas } from './arenas.ts';
import { ARENA } from './kinds.ts';
import { applyCommand } from './rules/commands.ts';
import { withVisit } from './rules/entrants.ts';
import { hasMatchesRunning, newArena } from './rules/record.ts';
import { arenaViewFor, resultsCsv } from './rules/view.ts';
import type { RunningArenas } from './running-arenas.ts';
import type { ArenaService } from './service.ts';

/** How many rooms an arena counts as, against its host's address. */
const ARENA_COST = 10;

interface Dependencies {
  readonly context: Context;
  readonly heartbeat: Heartbeat;
  readonly players: Players;
  readonly arenas: Arenas;
  readonly runningArenas: RunningArenas;
}

export function arenaRequests(uses: Dependencies): ArenaService {
  const { heartbeat, players, arenas, runningArenas } = uses;
  const { records, secrets, clock, isRude } = uses.context;

  return {
    create: (device, quota, wanted) =>
      records.update('new arena', async (transaction) => {
        await heartbeat.current();
        await quota.spendRooms(ARENA_COST);
        const host = await players.findOrCreate(transaction, device, quota);
        const [id, code] = [secrets.roomId(), secrets.code()];
        // If the code is in use the commit fails, and the next try draws another.
        transaction.set(CODE, code, { arena: id });
        transaction.set(ARENA, id, {
          ...newArena(id, code, host.id, wanted, clock.now()),
          network: quota.network,
        });
        players.save(transaction, withArena(host, id));
        return { id, code };
      }),

    async command(device, quota, id, command) {
      const isJoin = command.type === 'join';
      let playerIds: readonly string[] = [];
      let renamed: string[] = [];
      const { arena } = await arenas.update(id, async (before, now, transaction) => {
        const player = isJoin
          ? await players.findOrCreate(transaction, device, quota)
          : await players.find(transaction, device);
        if (isJoin && player && !player.arenas.includes(id))
          players.save(transaction, withArena(player, id));
        playerIds = player ? idsOf(player) : [];
        const after = applyCommand(before, player, device.tokenHash, command, now, isRude);
        renamed = before.entrants
          .filter((entrant, at) => entrant.name !== after.entrants[at].name)
          .map((entrant) => entrant.id);
        return after;
      });
      if (hasMatchesRunning(arena)) runningArenas.wake(id);
      if (playerIds.includes(arena.host)) await arenas.copyPauseToRooms(arena);
      // A repeated command changes no name, but must finish what a crash may have cut short.
      await arenas.copyNamesToRooms(
        arena,
        'player' in command ? [command.player, ...renamed] : renamed,
      );
      return arenaViewFor(arena, playerIds, playerIds.includes(arena.host) ? arena.playing : null);
    },

    async view(id, tokenHash) {
      const playerIds = await players.idsFor(tokenHash);
      const arena = await arenas.catchUp(id, (before) => withVisit(before, playerIds));
      return arenaViewFor(arena, playerIds, await arenas.matchesOf(arena));
    },

    async resultsCsv(id, tokenHash) {
      const playerIds = await players.idsFor(tokenHash);
      const arena = await arenas.catchUp(id);
      if (!playerIds.includes(arena.host))
        throw new Refusal('not-host', { key: 'results-host-only' });
      return resultsCsv(arena);
    },

    watch: (id, watcher) => runningArenas.watch(id, watcher),
  };
}
