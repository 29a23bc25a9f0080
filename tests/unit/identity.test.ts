import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withResult } from '../../server/arenas/rules/catch-up.ts';
import { applyCommand } from '../../server/arenas/rules/commands.ts';
import { withEntrantsMerged, withFixedEntrantName } from '../../server/arenas/rules/entrants.ts';
import { reportOn, seatPairing, withWithdrawals } from '../../server/arenas/rules/matches.ts';
import { planPairings, withMatch } from '../../server/arenas/rules/pairing.ts';
import { entrantOf, isTakingPart, newArena } from '../../server/arenas/rules/record.ts';
import {
  linkDevice,
  withDevice,
  withFixedName,
  withoutDevice,
  withTypedName,
} from '../../server/players/rules/identity.ts';
import { idsOf, newPlayer } from '../../server/players/rules/record.ts';
import { creditPlayers, endEarly } from '../../server/rooms/rules/ending.ts';
import { newRoom } from '../../server/rooms/rules/record.ts';
import { sit, withPlayerInSeat } from '../../server/rooms/rules/seats.ts';
import { bySide, otherSide, SIDES } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { Refusal } from '../../shared/text/refusal.ts';

const SETTINGS = parseSettings({ mode: 'campaign' });
const HOST = newPlayer('host', 'Host');
const PRESENCE = { lastSeen: bySide(() => null), outages: [] };

/**
 * Browsers, their players, rated matches and one arena, changed only through the rules. Beside them
 * it notes what happened to each id, which must stay true of whoever ends up with that id.
 */
class World {
  now = 1000;
  players = new Map();
  ratedRooms = [];
  arenaRooms = new Map();
  arena = newArena('a', 'CODE', HOST.id, { name: '', settings: SETTINGS, seconds: 1e5 }, 0);
  noted = { ratedLosses: [], arenaLosses: [], fixed: [], removed: [] };

  constructor() {
    this.command(HOST, { type: 'start' });
  }

  save(player) {
    this.players.set(player.id, player);
    return player;
  }

  ownerOf(id) {
    return [...this.players.values()].find((player) => idsOf(player).includes(id));
  }

  /** A browser that has no player, or was removed from its player, starts a new one. */
  playerAt(browser) {
    const isHere = ({ devices }) => devices.some(({ tokenHash }) => tokenHash === browser);
    const known = [...this.players.values()].find(isHere);
    const id = `${browser}${this.now}`;
    const device = { id, tokenHash: browser, userAgent: '' };
    return known ?? this.save(withDevice(newPlayer(id, id), device, this.now));
  }

  /** As the server does with each change: ends the matches of those withdrawn, and pairs again. */
  setArena(changed) {
    this.arena = changed;
    for (const match of changed.playing) {
      const room = withWithdrawals(this.arenaRooms.get(match.room), changed, match);
      if (room.result) this.countArenaMatch(match, room);
    }
    for (const pairing of planPairings(this.arena, this.now).pairings) {
      const id = `room${this.arenaRooms.size}`;
      this.arenaRooms.set(id, seatPairing(newRoom(id, id, SETTINGS, this.now), pairing, null));
      this.arena = withMatch(this.arena, pairing, id);
    }
  }

  countArenaMatch(match, room) {
    const { winner } = room.result;
    if (winner) this.noted.arenaLosses.push(match[otherSide(winner)]);
    this.arena = withResult(this.arena, reportOn(room, PRESENCE, this.now));
  }

  command(player, command) {
    this.setArena(applyCommand(this.arena, player, '', command, this.now, () => false));
  }
}

const STEPS = {
  link(world, browser, other) {
    const [former, target] = [world.playerAt(browser), world.playerAt(other)];
    if (former === target) return;
    const withCode = { ...target, link: { hash: 'code', madeAt: world.now, used: false } };
    const device = { id: 'new', tokenHash: browser, userAgent: '' };
    const { player, leftBehind } = linkDevice(withCode, former, device, 'code', world.now);
    world.players.delete(former.id);
    for (const each of [player, leftBehind]) if (each) world.save(each);
    expect(player.rating.value).toBeLessThanOrEqual(
      Math.max(former.rating.value, target.rating.value),
    );
    world.setArena(withEntrantsMerged(world.arena, idsOf(player)));
    if (player.isNameFixed)
      world.setArena(withFixedEntrantName(world.arena, idsOf(player), player.name));
  },
  removeDevice(world, browser) {
    world.save(withoutDevice(world.playerAt(browser), browser));
  },
  rename(world, browser) {
    world.save(withTypedName(world.playerAt(browser), 'Typed', () => false));
  },
  ownerRenames(world, browser) {
    const player = world.save(withFixedName(world.playerAt(browser), 'Fixed'));
    world.setArena(withFixedEntrantName(world.arena, idsOf(player), 'Fixed'));
    world.noted.fixed.push(player.id);
  },
  join(world, browser) {
    world.command(world.playerAt(browser), { type: 'join', name: 'Typed' });
  },
  hostRemoves(world, browser) {
    const entrant = entrantOf(world.arena, idsOf(world.playerAt(browser)));
    if (!entrant) return;
    world.command(HOST, { type: 'remove', player: entrant.id });
    world.noted.removed.push(entrant.id);
  },
  endArenaMatch(world, _browser, _other, winner) {
    const [match] = world.arena.playing;
    if (!match) return;
    world.countArenaMatch(match, endEarly(world.arenaRooms.get(match.room), winner, 'resignation'));
    world.setArena(world.arena);
  },
  startRatedMatch(world, browser, other) {
    const players = { blue: world.playerAt(browser), orange: world.playerAt(other) };
    if (players.blue === players.orange) return;
    let room = { ...newRoom('r', 'r', SETTINGS, world.now), rated: true };
    for (const side of SIDES) {
      room = sit(room, { tokenHash: side, playerIds: idsOf(players[side]) }, { side }, world.now);
      room = withPlayerInSeat(room, side, players[side], world.now);
    }
    world.ratedRooms.push(room);
  },
  endRatedMatch(world, _browser, _other, winner) {
    const room = world.ratedRooms.shift();
    if (!room) return;
    const before = bySide((side) => world.ownerOf(room.seats[side].player));
    const { players } = creditPlayers(endEarly(room, winner, 'resignation'), before, world.now);
    for (const side of SIDES) world.save(players[side]);
    if (before.blue === before.orange) return;
    const loser = otherSide(winner);
    world.noted.ratedLosses.push(room.seats[loser].player);
    expect(players[loser].rating.value).toBeLessThan(before[loser].rating.value);
    if (room.seats[winner].player !== before[winner].id)
      expect(players[winner].rating).toEqual(before[winner].rating);
  },
};

function expectNothingShed({ players, noted, arena }) {
  for (const player of players.values()) {
    const own = (ids) => ids.filter((id) => idsOf(player).includes(id)).length;
    const losses = own(noted.ratedLosses);
    expect([player.record.losses, player.ratedLosses]).toEqual([losses, losses]);
    expect(player.rating.matches).toBeGreaterThanOrEqual(losses);
    expect(player.name === 'Fixed').toBe(own(noted.fixed) > 0);

    const entrant = entrantOf(arena, idsOf(player));
    expect(entrant?.removed ?? false).toBe(own(noted.removed) > 0);
    expect(entrant?.losses ?? 0).toBe(own(noted.arenaLosses));
    expect(own(arena.entrants.filter(isTakingPart).map(({ id }) => id))).toBeLessThan(2);
    expect(own(arena.playing.flatMap(({ blue, orange }) => [blue, orange]))).toBeLessThan(2);
    if (entrant && !entrant.removed && player.isNameFixed) expect(entrant.name).toMatch(/^Fixed/);
  }
}

test('through any links, removals, renames, arena entries and results, nobody sheds a loss, a fixed name or a removal, or is in two arena matches', () => {
  const browser = fc.constantFrom(...'abcdef');
  const name = fc.constantFrom(...Object.keys(STEPS), 'join', 'join');
  const step = fc.tuple(name, browser, browser, fc.constantFrom(...SIDES));
  const run = (steps) => {
    const world = new World();
    for (const [name, ...values] of steps) {
      world.now += 1000;
      try {
        STEPS[name](world, ...values);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      expectNothingShed(world);
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 60, size: 'max' }), run), { numRuns: 150 });
});
