import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { ArenaEvents } from '../../shared/protocol/arenas.ts';
import type { Reply, ServerEvents } from '../../shared/protocol/events.ts';
import type { LobbyEvents } from '../../shared/protocol/lobby.ts';
import type { FeedEvents } from '../../shared/protocol/players.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { reportProblem, type TransportContext } from './context.ts';

/** What clients send is unknown until it has been checked. */
export type Unchecked = Record<string, (...values: unknown[]) => void>;
export type SocketServer = Server<Unchecked, ServerEvents & LobbyEvents & FeedEvents & ArenaEvents>;

/** What a queued packet costs beyond its text. */
const PACKET_BYTES = 200;

/** Socket.IO, with the guards that act on a connection before and beneath its events. */
export function makeSocketServer(http: HttpServer, context: TransportContext): SocketServer {
  const { proxy, rates, limits } = context;
  const io: SocketServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: limits['message-bytes'],
    // CORS would not guard a WebSocket upgrade.
    allowRequest(request, answer) {
      const refusal = proxy.isOurs(request)
        ? rates.socketRefusal(proxy.addressOf(request))
        : foreignOrigin();
      answer(refusal && reportProblem(refusal, context).error, !refusal);
    },
  });
  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = proxy.addressOf(connection.request);
    rates.countSocket(address, 1);
    connection.once('close', () => rates.countSocket(address, -1));
    cutOffWhenBehind(connection, context);
  });
  return io;
}

export function channelOf(id: string): string {
  return `room:${id}`;
}

/** Sends a frame to a room's own sockets, and to the walls of arenas that show it. */
export function broadcastFrame(io: SocketServer, id: string, frame: string): void {
  const [channel, walls] = [channelOf(id), io.of('/arena')];
  io.to(channel).emit('frame', frame);
  if (walls.adapter.rooms.has(channel)) walls.to(channel).emit('board', id, frame);
}

export function foreignOrigin(): Refusal {
  return new Refusal(
    'foreign-origin',
    'Pages of other sites may not use this server. Behind a proxy, pass on the Host header or set --public-url.',
  );
}

/**
 * Holds a connection's packets until the work in hand is done, and sends them in one write. A reply
 * and the view that follows it would otherwise cost two, and a write is the costliest part of an edit.
 */
export function gatherPackets({ transport, request }: Socket['conn']): void {
  if (transport.name !== 'websocket' || !transport.writable) return;
  transport.writable = false;
  setImmediate(() => {
    request.socket.cork();
    transport.writable = true;
    transport.emit('ready');
    request.socket.uncork();
  });
}

/** A client that stops reading would queue without bound. Cut off, it reconnects to a snapshot. */
function cutOffWhenBehind(connection: Socket['conn'], { limits, metrics }: TransportContext): void {
  let queued = 0;
  connection.on('flush', () => (queued = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    queued += (data?.length ?? 0) + PACKET_BYTES;
    if (queued <= limits['backlog-bytes']) return;
    queued = -Infinity;
    metrics.refusals.inc({ code: 'backlog' });
    // Not in the midst of the broadcast that brought this packet.
    setImmediate(() => connection.close(true));
  });
}

function isCallback(value: unknown): value is (reply: Reply | { ok: true }) => void {
  return typeof value === 'function';
}

/** The one way in for events. Socket.IO lets a throw or a rejection in a handler end the process. */
export function answerEvents(
  socket: Socket<Unchecked, Pick<ServerEvents, 'problem'>>,
  context: TransportContext,
  handle: (event: unknown, payload: unknown) => Promise<Reply | { ok: true }>,
): void {
  socket.onAny((event: unknown, ...values: unknown[]) => {
    const acknowledge = values.find(isCallback);
    const payload = isCallback(values[0]) ? undefined : values[0];
    handle(event, payload).then(acknowledge, (error: unknown) => {
      const problem = reportProblem(error, context);
      if (acknowledge) acknowledge({ ok: false, ...problem });
      else socket.emit('problem', problem);
    });
  });
}
