import { useTicks } from '../../ui/use-ticks.ts';
import type { RoomSession } from './session.ts';

/** Presence trails by up to a second, and a reload is no absence. */
const AWAY_AFTER_MS = 2500;

/** The time by the server's clock. The component is rendered again every `ms`. */
export function useServerTime(session: RoomSession, ms: number): number {
  useTicks(ms);
  return session.now();
}

export function isAway(goneSince: number | null, now: number): boolean {
  return goneSince !== null && now - goneSince > AWAY_AFTER_MS;
}
