import { useLocation } from 'wouter-preact';
import type { Level } from '../../shared/bots/bot.ts';
import { ownSeats } from '../api/player.ts';
import { roomFor, useNewRoom } from '../api/rooms.ts';
import type { MatchChoices } from '../match/terms.ts';
import { isUnplayedBotMatch } from './status.ts';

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
