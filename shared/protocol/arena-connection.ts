import type { Socket } from 'socket.io-client';
import * as z from 'zod/mini';
import type { Position } from '../match/position.ts';
import { isTemporary, type Refusal, refusalOf } from '../text/refusal.ts';
import type { RoomAddress } from './address.ts';
import type { ArenaCommand, ArenaEvents, ArenaView } from './arenas.ts';
import { parseFrame } from './frames.ts';
import { request } from './requests.ts';
import { onFailureToConnect, openSocket } from './socket.ts';
import type { View } from './views.ts';

/** A probe is sent this often. If it is unanswered when the next is due, the socket reconnects. */
const PROBE_MS = 5000;

export interface ArenaListener {
  view(view: ArenaView, now: number): void;
  online(online: boolean, reason?: Refusal): void;
  /** The server has refused this connection, so it has closed for good. */
  refused(refusal: Refusal): void;
  /**
   * The wall is the display of an arena's live matches. Only a listener that shows it needs these.
   */
  readonly wall?: {
    shown(rooms: readonly string[]): void;
    match(view: View): void;
    position(room: string, position: Position): void;
  };
}

interface Requests {
  wall: (wanted: boolean) => void;
  probe: (reply: () => void) => void;
}

/**
 * A connection to one arena, for the page and the terminal. While it is open, its player is
 * present.
 */
export class ArenaConnection {
  private readonly socket: Socket<ArenaEvents, Requests>;
  private readonly positions = new Map<string, Position>();
  private readonly probeTimer = setInterval(() => this.probe(), PROBE_MS);
  private isProbeUnanswered = false;
  private wantsWall = false;

  constructor(
    private readonly address: RoomAddress,
    private readonly token: string,
    private readonly listener: ArenaListener,
  ) {
    this.socket = openSocket(address.root, '/arena', { arena: address.id, token });
    const { socket } = this;
    socket.on('connect', () => {
      this.isProbeUnanswered = false;
      listener.online(true);
      if (this.wantsWall) socket.emit('wall', true);
    });
    onFailureToConnect(socket, address.root, (reason) => listener.online(false, reason));
    socket.on('disconnect', () => listener.online(false));
    socket.on('arena', (view, now) => listener.view(view, now));
    socket.on('problem', (problem) => {
      if (isTemporary(problem)) return;
      this.close();
      listener.refused(refusalOf(problem));
    });
    socket.on('shown', (rooms) => {
      for (const room of this.positions.keys())
        if (!rooms.includes(room)) this.positions.delete(room);
      listener.wall?.shown(rooms);
    });
    socket.on('match', (view) => listener.wall?.match(view));
    socket.on('board', (room, frame) => {
      const position = parseFrame(frame, this.positions.get(room));
      this.positions.set(room, position);
      listener.wall?.position(room, position);
    });
  }

  /**
   * Subscribes to the wall, or unsubscribes: the full standings, and the boards of live matches.
   */
  showWall(wanted: boolean): void {
    if (wanted !== this.wantsWall && this.socket.connected) this.socket.emit('wall', wanted);
    this.wantsWall = wanted;
  }

  /** Resolves once the server has saved the command. Every command is idempotent. */
  send(command: ArenaCommand): Promise<ArenaView> {
    const { root, id } = this.address;
    return request(root, `arenas/${id}/commands`, z.custom<ArenaView>(), {
      body: command,
      token: this.token,
    });
  }

  close(): void {
    clearInterval(this.probeTimer);
    this.socket.off().disconnect();
  }

  private probe(): void {
    const { socket } = this;
    // Socket.IO retries by itself, except when the server hung up on purpose.
    if (!socket.active || (socket.connected && this.isProbeUnanswered))
      return void socket.disconnect().connect();
    if (!socket.connected) return;
    this.isProbeUnanswered = true;
    socket.emit('probe', () => (this.isProbeUnanswered = false));
  }
}
