import { useLocation } from 'wouter-preact';
import type { Level } from '../../shared/bots/bot.ts';
import type { Mode } from '../../shared/match/modes.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { ownSeats } from '../api/player.ts';
import { useNewRoom } from '../api/rooms.ts';
import { testRunsFor } from '../match/terms.ts';
import { isUnplayedBotMatch } from './status.ts';

/**
 * Returns a function that starts an untimed match against the computer. If the player left an
 * identical match before its first move, it reopens that one, so that unused rooms do not pile up.
 */
export function useBotMatch(): (mode: Mode, level: Level, practice: boolean) => Promise<void> {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  return async (mode, level, practice) => {
    const settings = parseSettings({ mode, seconds: null });
    const testRuns = testRunsFor(practice);
    const unplayed = ownSeats.value?.find((seat) =>
      isUnplayedBotMatch(seat, { settings, testRuns, level }),
    );
    if (unplayed) navigate(`/r/${unplayed.id}`);
    else await openRoom({ ...settings, testRuns, bots: { orange: level } });
  };
}
