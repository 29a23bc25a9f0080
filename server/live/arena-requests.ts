import { Refusal } from '../../shared/text/refusal.ts';
import { plainText } from '../../shared/text/words.ts';
import { withVisit } from '../arenas/catch-up.ts';
import { decide } from '../arenas/decide.ts';
import { newArena } from '../arenas/record.ts';
import { arenaViewFor, resultsCsv } from '../arenas/view.ts';
import { holdersOf, withArena } from '../players/record.ts';
import { requirePolite } from '../players/rude-names.ts';
import type { Arenas } from './arenas.ts';
import type { LiveContext } from './context.ts';
import { readIdentity } from './identities.ts';
import { ARENA, CODE } from './kinds.ts';
import type { Players } from './players.ts';
import type { RunningArenas } from './running-arenas.ts';
import type { ArenaService } from './service.ts';

/** How many rooms an arena counts as, against its host's address. */
const ARENA_WEIGHT = 10;

/** What a client may ask of an arena. */
export function arenaRequests(
  { records, secrets, clock, heartbeat }: LiveContext,
  arenas: Arenas,
  running: RunningArenas,
  players: Players,
): ArenaService {
  const holdersFor = async (tokenHash: string | null): Promise<readonly string[]> =>
    tokenHash === null ? [] : (await readIdentity(records, tokenHash)).holders;

  return {
    create: (caller, device, order) =>
      records.update('new arena', async (transaction) => {
        requirePolite(order.name);
        await heartbeat.current();
        await caller.admitRoom(ARENA_WEIGHT);
        const host = await players.enrol(transaction, caller, device);
        const [id, code] = [secrets.roomId(), secrets.code()];
        // If the code is in use the commit fails, and the next try draws another.
        transaction.set(CODE, code, { arena: id });
        transaction.set(ARENA, id, newArena(id, code, host.id, order, clock.now()));
        players.save(transaction, withArena(host, id));
        return { id, code };
      }),

    async command(caller, device, id, given) {
      const typed = 'name' in given ? given.name : undefined;
      const name = typed === undefined ? undefined : plainText(typed).trim();
      if (name) requirePolite(name);
      let holders: readonly string[] = [];
      let renamed: string[] = [];
      const { arena } = await arenas.update(id, async (before, now, transaction) => {
        const joiner =
          given.type === 'join' ? await players.enrol(transaction, caller, device, name) : null;
        if (joiner && !joiner.arenas.includes(id)) players.save(transaction, withArena(joiner, id));
        holders = joiner ? holdersOf(joiner) : await holdersFor(device.tokenHash);
        const command =
          'name' in given ? { ...given, name: joiner?.isNameFixed ? joiner.name : name } : given;
        const after = decide(
          before,
          { tokenHash: device.tokenHash, holders, name: joiner?.name ?? '' },
          command,
          now,
        );
        renamed = before.entrants
          .filter((entrant, at) => entrant.name !== after.entrants[at].name)
          .map((entrant) => entrant.id);
        return withVisit(after, holders);
      });
      // A repeat changes no name, but finishes what a crash may have cut short.
      await arenas.updateRooms(arena, 'player' in given ? [given.player, ...renamed] : renamed);
      return arenaViewFor(arena, holders, holders.includes(arena.host) ? arena.playing : null);
    },

    async view(id, tokenHash) {
      const holders = await holdersFor(tokenHash);
      const arena = await arenas.current(id, (before) => withVisit(before, holders));
      return arenaViewFor(arena, holders, await arenas.matchesOf(arena));
    },

    async resultsCsv(id, tokenHash) {
      const holders = await holdersFor(tokenHash);
      const arena = await arenas.current(id);
      if (!holders.includes(arena.host))
        throw new Refusal('not-host', 'Only the arena’s host can download its results.');
      return resultsCsv(arena);
    },

    watch: (id, watcher) => running.watch(id, watcher),
  };
}
