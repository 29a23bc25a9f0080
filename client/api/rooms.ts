import { useLocation } from 'wouter-preact';
import * as z from 'zod/mini';
import type { Level } from '../../shared/bots/bot.ts';
import { type BySide, type Side, SIDES } from '../../shared/life/board.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { StartRows } from '../../shared/match/start.ts';
import { TEST_RUNS } from '../../shared/match/test-runs.ts';
import { request } from '../../shared/protocol/requests.ts';
import type { RoomOptions } from '../../shared/protocol/views.ts';
import { ROOT } from '../browser/root.ts';
import { type MatchChoices, testRunsFor } from '../match/terms.ts';
import { deviceToken, ownName } from './identity.ts';
import { requestAsPlayer } from './player.ts';

const roomSchema = z.object({ id: z.string() });

interface NewRoom extends Partial<Settings & Omit<RoomOptions, 'start'>> {
  readonly start?: 'shuffled' | StartRows | null;
  readonly bots?: Partial<BySide<Level>>;
}

/** A player's choices, as the API takes them. */
export function roomFor({
  settings,
  rated,
  practice = false,
  shuffled,
  days,
}: MatchChoices): NewRoom & { testRuns: number | null; start: 'shuffled' | null } {
  const start = shuffled ? 'shuffled' : null;
  return { ...settings, rated, days, testRuns: testRunsFor(practice), start };
}

/**
 * Returns the id of the room to go to. A player who is already waiting sends no name, and so keeps
 * theirs.
 */
export async function quickMatch(isWaiting = false): Promise<string> {
  const body = { token: deviceToken(), name: isWaiting ? undefined : ownName() };
  return (await requestAsPlayer<{ id: string }>('quick-match', { body })).id;
}

/** Looks up the code of a room, an arena or a contest. */
export async function findCode(
  code: string,
): Promise<{ kind: 'room' | 'arena' | 'contest'; id: string }> {
  const flag = z.optional(z.boolean());
  const schema = z.object({ id: z.string(), arena: flag, contest: flag });
  const { id, arena, contest } = await request(ROOT, `codes/${encodeURIComponent(code)}`, schema);
  return { kind: arena ? 'arena' : contest ? 'contest' : 'room', id };
}

export async function lastRoundFrames(id: string): Promise<string[]> {
  return (await request(ROOT, `rooms/${id}/last-round`, z.object({ frames: z.array(z.string()) })))
    .frames;
}

const arrivalSchema = z.enum(['as-blue', 'as-orange', 'to-leave', 'with-lost-edit']);

/**
 * What a room's page should do on opening: seat the player who created the room; leave a seat that
 * a quick match found after the player gave up; or report an edit that was lost in changing rooms.
 * It is passed as `arrival` in `history.state`.
 */
export type Arrival = z.infer<typeof arrivalSchema>;

/** Reads the arrival and removes it, so that a reload or Back does not act on it again. */
export function takeArrival(): Arrival | null {
  const state = z.safeParse(z.looseObject({ arrival: arrivalSchema }), history.state).data;
  if (!state) return null;
  history.replaceState({ ...state, arrival: undefined }, '');
  return state.arrival;
}

/** The side on which the player sits at once, if they arrive as the room's maker. */
export function hostSideOf(arrival: Arrival | null): Side | undefined {
  return SIDES.find((side) => arrival === `as-${side}`);
}

/**
 * Returns a function that creates a room, navigates to it and sits on a side. Unlike the API, the
 * page limits test runs by default.
 */
export function useNewRoom(): (room: NewRoom, side?: Side) => Promise<void> {
  const [, navigate] = useLocation();
  return async (room, side = 'blue') => {
    const { id } = await request(ROOT, 'rooms', roomSchema, {
      body: { testRuns: TEST_RUNS, ...room },
    });
    const arrival: Arrival | null = room.bots?.[side] ? null : `as-${side}`;
    navigate(`/r/${id}`, { state: { arrival } });
  };
}
