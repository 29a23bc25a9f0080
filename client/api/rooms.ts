import { useLocation } from 'wouter-preact';
import * as z from 'zod/mini';
import type { Level } from '../../shared/bots/bot.ts';
import type { BySide } from '../../shared/life/board.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { request } from '../../shared/protocol/requests.ts';
import type { RoomOptions } from '../../shared/protocol/views.ts';
import { ROOT } from '../browser/root.ts';
import { deviceToken, ownName } from './identity.ts';
import { requestAsPlayer } from './player.ts';

const roomSchema = z.object({ id: z.string() });

interface NewRoom extends Partial<Settings & RoomOptions> {
  readonly bots?: Partial<BySide<Level>>;
}

/** One who is waiting already keeps the name that they have. */
export async function quickMatch(isWaiting = false): Promise<string> {
  const body = { token: deviceToken(), name: isWaiting ? undefined : ownName() };
  return (await requestAsPlayer<{ id: string }>('quick-match', { body })).id;
}

/** The page of the room or the arena that has a code. */
export async function pathForCode(code: string): Promise<string> {
  const schema = z.object({ id: z.string(), arena: z.optional(z.boolean()) });
  const { id, arena } = await request(ROOT, `codes/${encodeURIComponent(code)}`, schema);
  return `/${arena ? 'a' : 'r'}/${id}`;
}

export async function lastRoundFrames(id: string): Promise<string[]> {
  return (await request(ROOT, `rooms/${id}/last-round`, z.object({ frames: z.array(z.string()) })))
    .frames;
}

export async function networkAddresses(): Promise<string[]> {
  return (await request(ROOT, 'addresses', z.object({ network: z.array(z.string()) }))).network;
}

const arrivalSchema = z.enum(['as-host', 'to-leave', 'with-lost-edit']);

/**
 * What a room should do as it opens: seat its host unasked; give up a seat that a quick match found
 * too late; or say that an edit was lost in the move. It travels as `arrival` in the history's state.
 */
export type Arrival = z.infer<typeof arrivalSchema>;

/** Reads the arrival and removes it, so that a reload or Back does not act on it again. */
export function takeArrival(): Arrival | null {
  const state = z.safeParse(z.looseObject({ arrival: arrivalSchema }), history.state).data;
  if (!state) return null;
  history.replaceState({ ...state, arrival: undefined }, '');
  return state.arrival;
}

/** Gives a function that makes a room and goes to it. */
export function useNewRoom(): (room: NewRoom) => Promise<void> {
  const [, navigate] = useLocation();
  return async (room) => {
    const { id } = await request(ROOT, 'rooms', roomSchema, { body: room });
    const arrival: Arrival | null = room.bots?.blue ? null : 'as-host';
    navigate(`/r/${id}`, { state: { arrival } });
  };
}
