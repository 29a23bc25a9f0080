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

export interface NewRoom extends Partial<Settings & RoomOptions> {
  readonly bots?: Partial<BySide<Level>>;
}

export async function createRoom(room: NewRoom): Promise<string> {
  return (await request(ROOT, 'rooms', roomSchema, { body: room })).id;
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

/** Rooms that this page has made and not yet entered. */
const made = new Set<string>();

/** Gives a function that makes a room and goes to it. */
export function useNewRoom(): (room: NewRoom) => Promise<void> {
  const [, navigate] = useLocation();
  return async (room) => {
    const id = await createRoom(room);
    if (!room.bots?.blue) made.add(id);
    navigate(`/r/${id}`);
  };
}

/** True once for a room that this page made: its host is seated without being asked. */
export function arrivesAsHost(id: string): boolean {
  return made.delete(id);
}
