import { useLocation } from 'wouter-preact';
import type { Level } from '../../shared/bots/bot.ts';
import { ownSeats } from '../api/player.ts';
import { type Arrival, roomFor, useNewRoom } from '../api/rooms.ts';
import type { MatchChoices } from '../match/terms.ts';
import { isEmptyRoom, isUnplayedBotMatch } from './status.ts';

/**
 * Returns a function that starts an untimed match against the computer. If the player left an
 * identical match before its first move, it reopens that one, so that unused rooms do not pile up.
 */
export function useBotMatch(): (level: Level, choices: MatchChoices) => Promise<void> {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  return async (level, choices) => {
    const settings = { ...choices.settings, seconds: null };
    const room = roomFor({ ...choices, settings });
    const { testRuns, start } = room;
    const unplayed = ownSeats.value?.find((seat) =>
      isUnplayedBotMatch(seat, { settings, testRuns, start, level }),
    );
    if (unplayed) navigate(`/r/${unplayed.id}`);
    else await openRoom({ ...room, bots: { orange: level } });
  };
}

/** Returns a function that opens a room for a friend. It too reopens an identical one that is still empty. */
export function useFriendMatch(): (choices: MatchChoices) => Promise<void> {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  return async (choices) => {
    const room = roomFor(choices);
    const { settings, rated = false, days = null } = choices;
    const empty = ownSeats.value?.find((seat) =>
      isEmptyRoom(seat, { ...room, settings, rated, days }),
    );
    if (!empty) return openRoom(room);
    const arrival: Arrival = `as-${empty.side}`;
    navigate(`/r/${empty.id}`, { state: { arrival } });
  };
}
