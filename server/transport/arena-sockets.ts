import type { Socket } from 'socket.io';
import * as z from 'zod/mini';
import type { ArenaEvents, ArenaView } from '../../shared/protocol/arenas.ts';
import { tokenSchema } from '../../shared/protocol/token.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Connection } from '../players/service.ts';
import type { RoomService, RoomWatcher } from '../rooms/service.ts';
import type { Cancel } from '../system/clock.ts';
import { hashToken } from '../system/secrets.ts';
import type { TransportContext } from './context.ts';
import { answerEvents, channelOf, type Unchecked } from './socket-server.ts';

type ArenaSocket = Socket<Unchecked, ArenaEvents>;

/** Enough for a class of sixty. Any more would be too small to see. */
const MOST_BOARDS = 32;

const handshakeSchema = z.object({
  arena: z.string().check(z.maxLength(100, { error: 'is too long to be an arena’s id' })),
  token: z.optional(tokenSchema),
});

/** Many rooms watched over one connection, each as a spectator sees it. */
class Wall {
  private readonly shown = new Map<string, Cancel>();

  constructor(
    private readonly socket: ArenaSocket,
    private readonly rooms: RoomService,
  ) {}

  /** A board stays until its match ends, and a free place goes to the best-ranked match. */
  show(view: ArenaView | null): void {
    const { shown, socket } = this;
    const playing = new Set(view?.matches.map(({ room }) => room));
    const before = [...shown.keys()].join();
    for (const [room, stop] of shown) {
      if (playing.has(room)) continue;
      shown.delete(room);
      stop();
      void socket.leave(channelOf(room));
    }
    const byRank = new Set(
      view?.players.flatMap(({ room }) =>
        room && playing.has(room) && !shown.has(room) ? room : [],
      ),
    );
    const added = [...byRank].slice(0, MOST_BOARDS - shown.size);
    const rooms = [...shown.keys(), ...added];
    if (rooms.join() !== before) socket.emit('shown', rooms);
    for (const room of added) shown.set(room, this.rooms.watch(room, this.watcherOf(room)));
  }

  private watcherOf(room: string): RoomWatcher {
    const { socket } = this;
    return {
      tokenHash: null,
      startFrames(snapshot) {
        if (snapshot) socket.emit('board', room, snapshot);
        void socket.join(channelOf(room));
      },
      sendView: (view) => socket.emit('match', view),
      hasSent: () => false,
      // The arena counts a room that cannot be read as over.
      dismiss: () => undefined,
    };
  }
}

export function admitToArena(
  socket: ArenaSocket,
  dismiss: Connection['dismiss'],
  context: TransportContext,
): void {
  const { rooms, arenas, rates, proxy } = context;
  const { arena, token } = check(handshakeSchema, socket.handshake.auth, 'The handshake');
  const wall = new Wall(socket, rooms);
  let wantsWall = false;
  let latest: ArenaView | null = null;
  const subscription = arenas.watch(arena, {
    tokenHash: token === undefined ? null : hashToken(token),
    sendArena(view, now) {
      socket.emit('arena', (latest = view), now);
      if (wantsWall) wall.show(view);
    },
    dismiss,
  });
  socket.on('disconnect', () => {
    subscription.stop();
    wall.show(null);
  });

  answerEvents(socket, context, async (event, payload) => {
    // Putting up a wall costs as much as many commands.
    const cost = event === 'wall' && payload === true ? MOST_BOARDS : 1;
    await rates.spend('commands-per-socket', socket.id, cost);
    await rates.spend('commands-per-address', proxy.addressOf(socket.request), cost);
    if (event === 'probe' || !socket.connected) return { ok: true };
    if (event !== 'wall')
      throw new Refusal('invalid', 'An arena’s socket takes only the events "wall" and "probe".');
    wantsWall = payload === true;
    subscription.showWhole(wantsWall);
    wall.show(wantsWall ? latest : null);
    return { ok: true };
  });
}
