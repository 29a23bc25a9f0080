import type { Socket } from 'socket.io-client';
import type { Position } from '../match/position.ts';
import { isTemporary, Refusal, refusalOf } from '../text/refusal.ts';
import type { RoomAddress } from './address.ts';
import type { Command, Handshake } from './commands.ts';
import type { ClientEvents, Receipt, Reply, ServerEvents } from './events.ts';
import { parseFrame } from './frames.ts';
import { ServerClock } from './server-clock.ts';
import { sleep } from './sleep.ts';
import { onFailureToConnect, openSocket, RETRY_MS } from './socket.ts';
import { isDrafting, type View } from './views.ts';

const REPLY_TIMEOUT_MS = 8000;

/** A command with no answer after this long is reported as not saved. */
const LATE_MS = 2000;

/**
 * How many seconds of silence trigger a probe. `sending` applies while a command is unanswered,
 * `active` to a player or anyone who expects frames, and `idle` to other spectators, who may be
 * many.
 */
const PROBE_AFTER = { sending: 2, active: 4, idle: 12 };

/** The socket reconnects if a probe is unanswered for this many seconds. */
const PROBE_SECONDS = 4;

export interface RoomListener {
  /** A view always arrives after the frames that it refers to. */
  view(view: View): void;
  /** Each position is a new object, safe to keep. */
  position(position: Position): void;
  /**
   * Called with false on every failed attempt too, and with the reason if the server gives one. The
   * connection keeps trying by itself.
   */
  online(online: boolean, reason?: Refusal): void;
  /** A command is not saved yet, for this reason, and is still being tried. */
  delayed(reason: Refusal): void;
  /** The server has refused this connection, so it has closed for good. */
  refused(refusal: Refusal): void;
}

/** A connection to one room that reconnects by itself. The page and the terminal both use it. */
export class RoomConnection {
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly handshake: Handshake;
  private position: Position | null = null;
  private view: View | null = null;
  private readonly clock = new ServerClock();
  /**
   * Silence is measured in timer ticks, so that a frozen tab does not mistake its own pause for it.
   */
  private readonly ticker = setInterval(() => this.tick(), 1000);
  /** How long the server has been silent. It is null while the transport is closed. */
  private silence: { seconds: number; probedAt: number | null } | null = null;
  private unanswered = 0;
  private closed = false;
  private waitingSenders: (() => void)[] = [];

  constructor(
    { root, id }: RoomAddress,
    token: string | undefined,
    private readonly listener: RoomListener,
  ) {
    this.handshake = { room: id, token, echo: false };
    this.socket = openSocket(root, '/', this.handshake);
    this.socket.io.on('open', () => this.resetSilence()).on('ping', () => this.resetSilence());
    this.socket.io.on('close', () => (this.silence = null));
    this.socket.onAny(() => this.resetSilence());
    this.socket.on('connect', () => {
      this.clock.restart();
      listener.online(true);
      this.wakeSenders();
    });
    onFailureToConnect(this.socket, root, (reason) => listener.online(false, reason));
    this.socket.on('disconnect', (reason) => {
      if (reason !== 'io client disconnect') this.onDisconnected();
    });
    this.socket.on('frame', (frame) => this.receive(frame));
    this.socket.on('view', (view, now) => {
      this.clock.addReading(now);
      this.view = view;
      listener.view(view);
    });
    this.socket.on('problem', (problem) => {
      if (isTemporary(problem)) return;
      this.close();
      listener.refused(refusalOf(problem));
    });
  }

  /** The time by the server's clock, which deadlines are given in. */
  now(): number {
    return this.clock.now();
  }

  /**
   * Resolves once the server has saved the command, and rejects with its refusal. Every command is
   * idempotent, so it is retried for as long as the server is unavailable.
   */
  async send(command: Command): Promise<Receipt> {
    const late = setTimeout(
      () => this.listener.delayed(new Refusal('unavailable', { key: 'no-answer' })),
      LATE_MS,
    );
    this.unanswered++;
    try {
      for (;;) {
        const reply = await this.replyTo(command);
        if (reply.ok) return reply;
        if (!isTemporary(reply)) throw refusalOf(reply);
        clearTimeout(late);
        this.listener.delayed(refusalOf(reply));
        await sleep(RETRY_MS);
      }
    } finally {
      this.unanswered--;
      clearTimeout(late);
    }
  }

  /** Tells the server whether the page is out of view. That goes in the handshake, so it connects again. */
  setHidden(hidden: boolean): void {
    if (this.closed || hidden === (this.handshake.hidden ?? false)) return;
    this.handshake.hidden = hidden;
    this.socket.disconnect().connect();
  }

  close(): void {
    this.closed = true;
    clearInterval(this.ticker);
    this.socket.off().disconnect();
    this.wakeSenders();
  }

  private async replyTo(command: Command): Promise<Reply> {
    for (;;) {
      if (this.closed) throw new Refusal('unavailable', { key: 'connection-closed' });
      if (!this.socket.connected) {
        await new Promise<void>((resolve) => this.waitingSenders.push(resolve));
        continue;
      }
      const reply = await new Promise<Reply | null>((resolve) => {
        this.socket
          .timeout(REPLY_TIMEOUT_MS)
          .emit('command', command, (error, answer) => resolve(error ? null : answer));
      });
      if (!reply) continue;
      this.resetSilence();
      return reply;
    }
  }

  private resetSilence(): void {
    this.silence = { seconds: 0, probedAt: null };
  }

  private tick(): void {
    const { socket, silence, view } = this;
    if (this.clock.hasJumped() && socket.connected && view && isDrafting(view)) {
      // Reconnect to read the server's time again, since it comes with the first view.
      socket.disconnect().connect();
      return;
    }
    if (!silence) return;
    silence.seconds++;
    if (silence.probedAt !== null) {
      if (silence.seconds >= silence.probedAt + PROBE_SECONDS) this.reconnect();
    } else if (silence.seconds >= this.probeAfter()) {
      silence.probedAt = silence.seconds;
      if (socket.connected) socket.emit('probe', () => this.resetSilence());
    }
  }

  private probeAfter(): number {
    const { view } = this;
    if (this.unanswered > 0) return PROBE_AFTER.sending;
    return !view || view.you || view.phase === 'running' ? PROBE_AFTER.active : PROBE_AFTER.idle;
  }

  private reconnect(): void {
    this.socket.disconnect();
    this.onDisconnected();
  }

  private wakeSenders(): void {
    for (const resolve of this.waitingSenders.splice(0)) resolve();
  }

  private onDisconnected(): void {
    this.listener.online(false);
    // Socket.IO retries by itself, except when one end hung up on purpose.
    if (this.socket.active) return;
    setTimeout(() => {
      if (!this.closed && !this.socket.active) this.socket.connect();
    }, RETRY_MS);
  }

  private receive(frame: string): void {
    const before = this.position;
    try {
      this.position = parseFrame(frame, before);
    } catch {
      // Reconnect to resynchronise, since a new connection starts with a snapshot.
      this.reconnect();
      return;
    }
    const { round, generation } = this.position;
    if (before?.round !== round || before.generation !== generation)
      this.listener.position(this.position);
  }
}
