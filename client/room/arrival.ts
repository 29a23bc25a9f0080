import { useLocation } from 'wouter-preact';

import { createRoom, type RoomOrder } from '../api.ts';

/** Rooms that this page has made and not yet entered. */
const made = new Set<string>();

/** Gives a function that makes a room and goes to it. */
export function useNewRoom(): (order: RoomOrder) => Promise<void> {
  const [, navigate] = useLocation();
  return async (order) => {
    const id = await createRoom(order);
    if (!order.bots?.blue) made.add(id);
    navigate(`/r/${id}`);
  };
}

/** True once for a room that this page made: its host is seated without being asked. */
export function arrivesAsHost(id: string): boolean {
  return made.delete(id);
}
