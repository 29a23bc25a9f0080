import { useLocation } from 'wouter-preact';
import { botName, type Level } from '../../shared/bots/bot.ts';
import type { Mode } from '../../shared/match/modes.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { ownSeats } from '../api/player.ts';
import { useNewRoom } from '../api/rooms.ts';

/**
 * Returns a function that starts an untimed match against the computer. If the player left an
 * identical match before its first move, it reopens that one, so that unused rooms do not pile up.
 */
export function useBotMatch(): (mode: Mode, level: Level) => Promise<void> {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  return async (mode, level) => {
    const wanted = { mode, seconds: null };
    const terms = JSON.stringify(parseSettings(wanted));
    const unplayed = ownSeats.value?.find(
      ({ phase, round, needsYou, days, players, settings }) =>
        phase !== 'finished' &&
        round === 1 &&
        needsYou &&
        days === null &&
        players.orange === botName(level) &&
        JSON.stringify(settings) === terms,
    );
    if (unplayed) navigate(`/r/${unplayed.id}`);
    else await openRoom({ ...wanted, bots: { orange: level } });
  };
}
