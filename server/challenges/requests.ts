// Sending a challenge, and choosing whose to refuse.
import { isDeepStrictEqual } from 'node:util';
import { CHALLENGE_MS, type ChallengeChoices } from '../../shared/protocol/challenges.ts';
import type { NewRoom } from '../../shared/protocol/new-room.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { playerById, type Players, readPlayer } from '../players/players.ts';
import { idsOf, type PlayerRecord, takesChallengesFrom } from '../players/rules/record.ts';
import { ROOM, ROOMS_OF } from '../rooms/kinds.ts';
import type { Rooms } from '../rooms/rooms.ts';
import {
  challengeExpiry,
  isChallengeOpen,
  isChallengePending,
  withChallengeState,
} from '../rooms/rules/challenge.ts';
import { playerIdOf, type Room, sidesOf } from '../rooms/rules/record.ts';
import { sit } from '../rooms/rules/seats.ts';
import { withStart } from '../rooms/rules/start.ts';
import type { Context } from '../store/context.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import type { ChallengeService } from './service.ts';

/** How many challenges to one player can be waiting to start. */
const MOST_WAITING = 20;

/** How many people a player can refuse one by one. Past that, the oldest is forgotten. */
const MOST_REFUSED = 200;

interface Dependencies {
  readonly context: Context;
  readonly players: Players;
  readonly rooms: Rooms;
}

/** The rooms of the challenges to a player that have neither ended nor started, the newest first. */
async function pendingTo(records: Records, player: PlayerRecord): Promise<Room[]> {
  const request = { limit: MOST_WAITING, descending: true };
  const pages = await Promise.all(
    idsOf(player).map((id) => records.page(ROOMS_OF.challenged(id), request)),
  );
  const ids = pages.flatMap(({ entries }) => entries.flatMap(({ id, rank }) => (rank ? id : [])));
  const rooms = await records.getEach(ROOM, ids);
  return rooms.flatMap((room) => (room && isChallengePending(room) ? room : []));
}

/** The rooms of the challenges that a player has yet to answer. */
export async function challengesTo(records: Records, player: PlayerRecord): Promise<Room[]> {
  return (await pendingTo(records, player)).filter(isChallengeOpen);
}

function sentBy(player: PlayerRecord, challenges: readonly Room[]): Room | undefined {
  return challenges.find((room) => sidesOf(room, idsOf(player)).includes('blue'));
}

function hasTerms(room: Room, { settings, options, start }: NewRoom): boolean {
  const { forecast, testRuns, rated, days } = room;
  return isDeepStrictEqual(
    [room.settings, { forecast, testRuns, rated, days }, room.start?.kind ?? null],
    [settings, options, start],
  );
}

export function challengeRequests({ context, players, rooms }: Dependencies): ChallengeService {
  const { records, clock, secrets } = context;

  async function choicesOf({ refusesAll, refused }: PlayerRecord): Promise<ChallengeChoices> {
    const found = await Promise.all(
      refused.map((id) => readPlayer(records, id).catch(skipUnreadable)),
    );
    const names = new Map(found.flatMap((player) => (player ? [[player.id, player.name]] : [])));
    return { refusesAll, refused: [...names].map(([id, name]) => ({ id, name })) };
  }

  async function declineRefused(player: PlayerRecord): Promise<void> {
    for (const { id, seats } of await challengesTo(records, player)) {
      const challenger = await readPlayer(records, playerIdOf(seats.blue) ?? '');
      if (challenger && !takesChallengesFrom(player, challenger))
        await rooms
          .update(id, (room) => withChallengeState(room, 'declined'))
          .catch(skipUnreadable);
    }
  }

  return {
    send: (device, quota, opponentId, wanted) =>
      records.update(`device ${device.tokenHash}`, async (transaction) => {
        const opponent = await playerById(transaction, opponentId);
        const player = await players.findOrCreate(transaction, device, quota);
        const { id, name } = opponent;
        if (id === player.id) throw new Refusal('invalid', { key: 'challenge-self' });
        if (!takesChallengesFrom(opponent, player))
          throw new Refusal('not-now', { key: 'challenges-refused', name });

        const isCurrent = (room: Room): boolean => clock.now() < challengeExpiry(room);
        const waiting = (await pendingTo(records, opponent)).filter(isCurrent);
        const received = (await pendingTo(records, player)).filter(isCurrent);
        const earlier = sentBy(player, waiting) ?? sentBy(opponent, received);
        if (earlier && hasTerms(earlier, wanted)) return earlier.id;
        if (earlier) throw new Refusal('not-now', { key: 'challenged-already', name });
        if (waiting.length >= MOST_WAITING)
          throw new Refusal('not-now', { key: 'too-many-challenges', name });
        await quota.spendChallenge(player.id);

        // This tells the opponent's pages, and makes two challenges at once conflict.
        players.save(transaction, opponent);
        const { settings, options, start } = wanted;
        const who = { tokenHash: device.tokenHash, playerIds: idsOf(player) };
        return rooms.add(transaction, quota, settings, (fresh) => {
          const room = withStart({ ...fresh, ...options }, start, secrets.seed());
          const expiresAt = room.createdAt + CHALLENGE_MS[room.days ? 'byDays' : 'live'];
          return {
            ...sit(room, who, { side: 'blue', name: player.name }, room.createdAt),
            challenge: { player: id, name, state: 'open', expiresAt },
          };
        });
      }),

    choices: async (device) => choicesOf(await players.update(device, (player) => player)),

    async choose(device, { player: otherId, refuse }) {
      const other = otherId === undefined ? null : await playerById(records, otherId);
      const player = await players.update(device, (before, transaction) => {
        if (!other) return players.save(transaction, { ...before, refusesAll: refuse });
        const refused = before.refused.filter((id) => !idsOf(other).includes(id));
        if (refuse) refused.push(other.id);
        return players.save(transaction, { ...before, refused: refused.slice(-MOST_REFUSED) });
      });
      await declineRefused(player);
      return choicesOf(player);
    },
  };
}
