import { bySide } from '../../shared/life/board.ts';
import type { PlayedMatch } from '../../shared/protocol/players.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { capitalised, plainText } from '../../shared/text/words.ts';
import { holdersOf, type PlayerRecord } from '../players/record.ts';
import { isRude, requirePolite } from '../players/rude-names.ts';
import { devicesOf, profileOf, summaryOf } from '../players/view.ts';
import { replayOf } from '../rooms/replay.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Services } from './context.ts';
import { beginDeletion, finishDeletion } from './deletion.ts';
import { readHistory } from './history.ts';
import { readIdentity } from './identities.ts';
import { ALIAS, LEADERS, PLAYER, seatsOf } from './kinds.ts';
import { readSeats } from './own-news.ts';
import { unknownPlayer } from './players.ts';
import type { Device, PlayerService } from './service.ts';

const LEADERS_A_PAGE = 25;

/** What a client may ask about players. */
export function playerRequests(services: Services): PlayerService {
  const { context, rooms, players } = services;
  const { records, clock } = context;

  const stored = async (id: string): Promise<PlayerRecord> => {
    // The id of a player who was merged into another still leads there. A token's hash does not.
    if (!/^[\da-f]{1,32}$/.test(id)) throw unknownPlayer();
    const player =
      (await records.get(PLAYER, id)) ??
      (await records.get(PLAYER, (await records.get(ALIAS, id))?.player ?? id));
    if (player?.deletedAt !== null) throw unknownPlayer();
    return player;
  };
  /** With each match counted whose frames have ended, though nobody watched it and no sweep has come. */
  const current = async (player: PlayerRecord): Promise<PlayerRecord> => {
    for (const holder of holdersOf(player))
      for await (const id of records.ids(seatsOf(holder), { upTo: clock.now() }))
        await rooms.current(id).catch(skipUnreadable);
    return stored(player.id);
  };
  const own = async (device: Device): Promise<PlayerRecord> =>
    current(await players.update(device, (player) => player));

  async function* everyMatch(player: PlayerRecord): AsyncGenerator<PlayedMatch> {
    for (let after: string | null | undefined; after !== null;) {
      const { played, next } = await readHistory(records, holdersOf(player), true, after);
      yield* played.map(({ room, match }) => ({ ...match, replay: replayOf(room, Infinity) }));
      after = next;
    }
  }

  return {
    me: async (device) => profileOf(await own(device), clock.now()),
    profile: async (id) => profileOf(await current(await stored(id)), clock.now()),
    seats: async (device) => (await readSeats(context, rooms, await own(device))).seats,

    async rename(device, given) {
      const name = plainText(given).trim();
      if (!name) throw new Refusal('invalid', 'name must not be empty.');
      requirePolite(name);
      return players.update(device, (player, transaction) => {
        if (player.isNameFixed)
          throw new Refusal('not-now', 'The server’s owner has set your name.');
        return profileOf(players.save(transaction, { ...player, name }), clock.now());
      });
    },

    async history(id, tokenHash, after) {
      const asker = tokenHash && (await readIdentity(records, tokenHash));
      const player = await current(await stored(id));
      const isOwn = asker ? asker.holders.includes(player.id) : false;
      const { played, next } = await readHistory(records, holdersOf(player), isOwn, after);
      // Release 0.1 let any name into a public room.
      const polite = ({ players: names, ...match }: PlayedMatch): PlayedMatch => ({
        ...match,
        players: bySide((side) => (isRude(names[side]) ? capitalised(side) : names[side])),
      });
      return { matches: played.map(({ match }) => (isOwn ? match : polite(match))), next };
    },

    async leaderboard(after) {
      const request = { limit: LEADERS_A_PAGE, descending: true, after };
      const { ids, next } = await records.page(LEADERS, request);
      const found = await Promise.all(
        ids.map((id) => records.get(PLAYER, id).catch(skipUnreadable)),
      );
      return {
        players: found.flatMap((player) => (player ? summaryOf(player, clock.now()) : [])),
        next,
      };
    },

    async export(device) {
      const player = await own(device);
      const { seats } = await readSeats(context, rooms, player);
      const about = { ...profileOf(player, clock.now()), ...devicesOf(player, device.tokenHash) };
      return { about: { ...about, seats }, matches: everyMatch(player) };
    },

    async delete(device) {
      const id = await players.update(device, async (player, transaction) => {
        await beginDeletion(players, transaction, player, clock.now());
        return player.id;
      });
      await finishDeletion(services, id);
    },
  };
}
