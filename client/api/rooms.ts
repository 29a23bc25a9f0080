import { useLocation } from 'wouter-preact';
import * as z from 'zod/mini';
import type { Level } from '../../shared/bots/bot.ts';
import { type BySide, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import type { Replay } from '../../shared/match/replay.ts';
import type { Settings } from '../../shared/match/settings.ts';
import type { StartRows } from '../../shared/match/start.ts';
import { TEST_RUNS } from '../../shared/match/test-runs.ts';
import { fetchReplay, request } from '../../shared/protocol/requests.ts';
import type { RoomOptions } from '../../shared/protocol/views.ts';
import { detailOf } from '../../shared/text/refusal.ts';
import { worksOffline } from '../browser/app.ts';
import { ROOT } from '../browser/root.ts';
import { type MatchChoices, testRunsFor } from '../match/terms.ts';
import { isOfflineMatch } from '../offline/ids.ts';
import { deviceToken, ownName } from './identity.ts';
import { requestAsPlayer } from './player.ts';

const roomSchema = z.object({ id: z.string() });

export interface NewRoom extends Partial<Settings & Omit<RoomOptions, 'start'>> {
  readonly start?: 'shuffled' | StartRows | null;
  readonly bots?: Partial<BySide<Level>>;
  readonly opponent?: string;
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
export function quickMatch(isWaiting = false): Promise<{ id: string; othersLooking: boolean }> {
  const body = { token: deviceToken(), name: isWaiting ? undefined : ownName() };
  return requestAsPlayer('quick-match', { body });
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

const offlineRules = (): Promise<typeof import('../offline/rules.ts')> =>
  import('../offline/rules.ts');

export async function replayOfRoom(id: string): Promise<Replay> {
  return isOfflineMatch(id) ? (await offlineRules()).replayOf(id) : fetchReplay({ root: ROOT, id });
}

export async function lastRoundFrames(id: string): Promise<string[]> {
  if (isOfflineMatch(id)) return (await offlineRules()).lastRoundFramesOf(id);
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

/** The refusals that mean that the request never reached a P2life server. */
const NO_SERVER = ['unreachable', 'answer-too-late', 'answer-not-ours', 'answer-status'];

/** Gives the room's id. With no server, an unrated live match against the computer is played in the browser. */
async function createRoom(body: NewRoom, side: Side): Promise<string> {
  try {
    const answer = body.opponent
      ? requestAsPlayer<{ id: string }>('rooms', { body })
      : request(ROOT, 'rooms', roomSchema, { body });
    return (await answer).id;
  } catch (error) {
    const level = !body.rated && !body.days && !body.bots?.[side] && body.bots?.[otherSide(side)];
    if (!level || !NO_SERVER.includes(detailOf(error).key) || !worksOffline() || !canRunEngine())
      throw error;
    return (await offlineRules()).startMatch(body, { side, name: ownName(), level });
  }
}

/**
 * Returns a function that creates a room, navigates to it and sits on a side. Unlike the API, the
 * page limits test runs by default.
 */
export function useNewRoom(): (room: NewRoom, side?: Side) => Promise<void> {
  const [, navigate] = useLocation();
  return async (room, side = 'blue') => {
    const id = await createRoom({ testRuns: TEST_RUNS, ...room }, side);
    const mustSit = !room.bots?.[side] && !room.opponent;
    const arrival: Arrival | null = mustSit ? `as-${side}` : null;
    navigate(`/r/${id}`, { state: { arrival } });
  };
}
