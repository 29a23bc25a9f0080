import type { Socket } from 'socket.io';
import type { Cell } from '../../shared/life/board.ts';
import type { ArenaEvents } from '../../shared/protocol/arenas.ts';
import { commandSchema, handshakeSchema } from '../../shared/protocol/commands.ts';
import type { ServerEvents } from '../../shared/protocol/events.ts';
import type { FeedEvents } from '../../shared/protocol/players.ts';
import { tokenSchema } from '../../shared/protocol/token.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Connection, Device } from '../players/service.ts';
import type { RoomWatcher } from '../rooms/service.ts';
import { hashToken } from '../system/secrets.ts';
import { admitToArena } from './arena-sockets.ts';
import { internCells } from './intern-cells.ts';
import { reportProblem, type TransportContext } from './context.ts';
import {
  answerEvents,
  channelOf,
  gatherPackets,
  type SocketServer,
  type Unchecked,
} from './socket-server.ts';

type ClientSocket = Socket<Unchecked, ServerEvents & FeedEvents & ArenaEvents>;

export function acceptSockets(io: SocketServer, context: TransportContext): void {
  const joined = new WeakSet<ClientSocket['conn']>();
  // One connection could otherwise join, or leave and join, without end.
  const admitOnce = (socket: ClientSocket, next: () => void): void => {
    if (joined.has(socket.conn)) return void socket.conn.close(true);
    joined.add(socket.conn);
    next();
  };

  io.of('/lobby')
    .use(admitOnce)
    .on('connection', (socket) => {
      if (socket.handshake.auth.featured === true)
        socket.on(
          'disconnect',
          context.lobby.watchFeatured((board) => socket.emit('featured', board)),
        );
      socket.on(
        'disconnect',
        context.lobby.watch({
          sendRooms: (rooms) => socket.emit('rooms', rooms),
          sendChanges:
            socket.handshake.auth.changes === true
              ? (changes) => socket.emit('changes', changes)
              : null,
        }),
      );
    });
  const admitWith =
    (admit: typeof admitToRoom) =>
    (socket: ClientSocket): void => {
      const dismiss = (error: unknown): void => {
        socket.emit('problem', reportProblem(error, context));
        socket.disconnect();
      };
      try {
        admit(socket, dismiss, context);
      } catch (error) {
        dismiss(error);
      }
    };
  io.of('/arena').use(admitOnce).on('connection', admitWith(admitToArena));
  io.of('/me').use(admitOnce).on('connection', admitWith(admitToFeed));
  io.use(admitOnce).on('connection', admitWith(admitToRoom));
}

function deviceOf({ handshake }: ClientSocket, token: string): Device {
  return { tokenHash: hashToken(token), userAgent: handshake.headers['user-agent'] ?? '' };
}

function admitToFeed(
  socket: ClientSocket,
  dismiss: Connection['dismiss'],
  { profiles }: TransportContext,
): void {
  const device = deviceOf(socket, check(tokenSchema, socket.handshake.auth.token, 'The token'));
  const sendFeed: FeedEvents['news'] = (feed, now) => socket.emit('news', feed, now);
  const challengesOnly = socket.handshake.auth.challengesOnly === true;
  socket.on('disconnect', profiles.watchFeed(device, { challengesOnly, sendFeed, dismiss }));
}

function admitToRoom(
  socket: ClientSocket,
  dismiss: Connection['dismiss'],
  context: TransportContext,
): void {
  const { rooms, rates, proxy } = context;
  const address = proxy.addressOf(socket.request);
  const {
    room,
    token,
    echo = true,
    hidden,
  } = check(handshakeSchema, socket.handshake.auth, 'The handshake');
  let sentCells: readonly Cell[] | null = null;
  const device = token === undefined ? null : deviceOf(socket, token);
  const watcher: RoomWatcher = {
    tokenHash: device && device.tokenHash,
    isHidden: hidden,
    startFrames(snapshot) {
      if (snapshot) socket.emit('frame', snapshot);
      void socket.join(channelOf(room));
    },
    sendView: (view, now) => socket.emit('view', view, now),
    hasSent: (cells) => cells === sentCells,
    dismiss,
  };

  answerEvents(socket, context, async (event, payload) => {
    await rates.spend('commands-per-socket', socket.id);
    await rates.spend('commands-per-address', address);
    if (event === 'probe') return { ok: true };
    if (event !== 'command')
      throw new Refusal('invalid', 'A client sends only the events "command" and "probe".');
    const command = check(commandSchema, payload, 'The command');
    if (command.type === 'react') await rates.spend('reactions-per-socket', socket.id);
    if (command.type === 'draft') {
      command.cells = internCells(command.cells);
      if (!echo) sentCells = command.cells;
    }
    const receipt = await rooms.command(device, rates.quotaOf(address), room, command);
    const isViewComing = echo || command.type !== 'draft' || command.locked;
    if (isViewComing) gatherPackets(socket.conn);
    return { ok: true, ...receipt };
  });
  socket.on('disconnect', rooms.watch(room, watcher));
}
