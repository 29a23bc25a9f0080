import { useLocation } from 'wouter-preact';
import { botName, type Level } from '../../shared/bots/bot.ts';
import type { Mode } from '../../shared/match/modes.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { ownSeats } from '../api/player.ts';
import { useNewRoom } from '../api/rooms.ts';

/**
 * Gives a function that starts a match with no clock against the computer. It goes back to such a
 * match that was left before its first move, so that they do not pile up on the home page.
 */
export function useBotMatch(): (mode: Mode, level: Level) => Promise<void> {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  return async (mode, level) => {
    const wanted = { mode, seconds: null };
    const terms = JSON.stringify(parseSettings(wanted));
    const left = ownSeats.value?.find(
      ({ phase, round, needsYou, days, players, settings }) =>
        phase !== 'finished' &&
        round === 1 &&
        needsYou &&
        days === null &&
        players.orange === botName(level) &&
        JSON.stringify(settings) === terms,
    );
    if (left) navigate(`/r/${left.id}`);
    else await openRoom({ ...wanted, bots: { orange: level } });
  };
}
