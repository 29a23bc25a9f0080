import type { Logger } from 'pino';
import type { Server, Socket } from 'socket.io';
import { check } from '../../shared/check.ts';
import { commandSchema, handshakeSchema } from '../../shared/protocol/commands.ts';
import type { Reply, ServerEvents } from '../../shared/protocol/events.ts';
import type { LobbyEvents } from '../../shared/protocol/lobby.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Watcher } from '../live/audience.ts';
import type { Hub } from '../live/hub.ts';
import type { Lobby } from '../live/lobby.ts';
import type { Referee } from '../live/referee.ts';
import { hashToken } from '../secrets.ts';
import { problemOf } from './problems.ts';

/** What clients send is unknown until it has been checked. */
type Unchecked = Record<string, (...values: unknown[]) => void>;

export type SocketServer = Server<Unchecked, ServerEvents & LobbyEvents>;
type ClientSocket = Socket<Unchecked, ServerEvents>;

interface Services {
  readonly hub: Hub;
  readonly lobby: Lobby;
  readonly referee: Referee;
  readonly log: Logger;
}

export function channelOf(id: string): string {
  return `room:${id}`;
}

export function acceptSockets(io: SocketServer, services: Services): void {
  io.of('/lobby').on('connection', (socket) => {
    socket.on(
      'disconnect',
      services.lobby.listen((rooms) => socket.emit('rooms', rooms)),
    );
  });
  io.on('connection', (socket) => {
    const dismiss = (error: unknown): void => {
      socket.emit('problem', problemOf(error, services.log));
      socket.disconnect();
    };
    try {
      admit(socket, dismiss, services);
    } catch (error) {
      dismiss(error);
    }
  });
}

function admit(
  socket: ClientSocket,
  dismiss: Watcher['dismiss'],
  { hub, referee, log }: Services,
): void {
  const { room, token } = check(handshakeSchema, socket.handshake.auth, 'The handshake');
  const watcher: Watcher = {
    tokenHash: token === undefined ? null : hashToken(token),
    follow(snapshot) {
      if (snapshot) socket.emit('frame', snapshot);
      void socket.join(channelOf(room));
    },
    sendView: (view, now) => socket.emit('view', view, now),
    dismiss,
  };

  answerEvents(socket, log, async (event, payload) => {
    if (event !== 'command')
      throw new Refusal('invalid', 'The only event that a client sends is "command".');
    const command = check(commandSchema, payload, 'The command');
    return { ok: true, ...(await referee.command(room, watcher.tokenHash, command)) };
  });
  socket.on('disconnect', () => hub.leave(room, watcher));
  hub.join(room, watcher);
}

function isCallback(value: unknown): value is (reply: Reply) => void {
  return typeof value === 'function';
}

/** The one way in for events. Socket.IO lets a throw or a rejection in a handler end the process. */
function answerEvents(
  socket: ClientSocket,
  log: Logger,
  handle: (event: unknown, payload: unknown) => Promise<Reply>,
): void {
  socket.onAny((event: unknown, ...values: unknown[]) => {
    const acknowledge = values.find(isCallback);
    const payload = isCallback(values[0]) ? undefined : values[0];
    handle(event, payload).then(acknowledge, (error: unknown) => {
      const problem = problemOf(error, log);
      if (acknowledge) acknowledge({ ok: false, ...problem });
      else socket.emit('problem', problem);
    });
  });
}
