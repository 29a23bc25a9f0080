import type { Socket } from 'socket.io';
import type { Cell } from '../../shared/life/board.ts';
import type { ArenaEvents } from '../../shared/protocol/arenas.ts';
import { commandSchema, handshakeSchema } from '../../shared/protocol/commands.ts';
import type { ServerEvents } from '../../shared/protocol/events.ts';
import type { OwnEvents } from '../../shared/protocol/players.ts';
import { tokenSchema } from '../../shared/protocol/token.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Device, Watcher } from '../live/service.ts';
import { hashToken } from '../system/secrets.ts';
import { admitToArena } from './arena-sockets.ts';
import { commonCells } from './common-cells.ts';
import { problemOf, type TransportContext } from './context.ts';
import {
  answerEvents,
  channelOf,
  gatherPackets,
  type SocketServer,
  type Unchecked,
} from './socket-server.ts';

type ClientSocket = Socket<Unchecked, ServerEvents & OwnEvents & ArenaEvents>;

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
          context.game.watchFeatured((board) => socket.emit('featured', board)),
        );
      socket.on(
        'disconnect',
        context.game.watchLobby({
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
        socket.emit('problem', problemOf(error, context));
        socket.disconnect();
      };
      try {
        admit(socket, dismiss, context);
      } catch (error) {
        dismiss(error);
      }
    };
  io.of('/arena').use(admitOnce).on('connection', admitWith(admitToArena));
  io.of('/me').use(admitOnce).on('connection', admitWith(admitToOwnNews));
  io.use(admitOnce).on('connection', admitWith(admitToRoom));
}

function deviceOf({ handshake }: ClientSocket, token: string): Device {
  return { tokenHash: hashToken(token), userAgent: handshake.headers['user-agent'] ?? '' };
}

function admitToOwnNews(
  socket: ClientSocket,
  dismiss: Watcher['dismiss'],
  { game }: TransportContext,
): void {
  const device = deviceOf(socket, check(tokenSchema, socket.handshake.auth.token, 'The token'));
  const sendNews: OwnEvents['news'] = (news, now) => socket.emit('news', news, now);
  socket.on('disconnect', game.watchOwnNews(device, { sendNews, dismiss }));
}

function admitToRoom(
  socket: ClientSocket,
  dismiss: Watcher['dismiss'],
  context: TransportContext,
): void {
  const { game, rates, proxy } = context;
  const address = proxy.addressOf(socket.request);
  const {
    room,
    token,
    echo = true,
  } = check(handshakeSchema, socket.handshake.auth, 'The handshake');
  let sentCells: readonly Cell[] | null = null;
  const device = token === undefined ? null : deviceOf(socket, token);
  const watcher: Watcher = {
    tokenHash: device && device.tokenHash,
    follow(snapshot) {
      if (snapshot) socket.emit('frame', snapshot);
      void socket.join(channelOf(room));
    },
    sendView: (view, now) => socket.emit('view', view, now),
    isOwn: (cells) => cells === sentCells,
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
    const caller = Object.assign(rates.callerAt(address), { device });
    if (command.type === 'draft') {
      command.cells = commonCells(command.cells);
      if (!echo) sentCells = command.cells;
    }
    const receipt = await game.command(caller, room, command);
    if (echo) gatherPackets(socket.conn);
    return { ok: true, ...receipt };
  });
  socket.on('disconnect', game.watch(room, watcher));
}
