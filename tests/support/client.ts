import { io } from 'socket.io-client';
import { rowsOf } from '../../shared/life/board.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';

/** A bare socket that writes down everything it is sent. */
export class Client {
  transcript = [];
  positions = [];
  problems = [];
  view = null;
  news = null;
  #listeners = new Set<() => void>();

  constructor(root, auth, options = {}) {
    this.socket = io(root, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.onAny((event, ...values) => {
      this.transcript.push([event, ...values]);
      if (event === 'view') this.view = values[0];
      if (event === 'news') this.news = values[0];
      if (event === 'problem') this.problems.push(values[0]);
      if (event === 'frame') this.positions.push(parseFrame(values[0], this.positions.at(-1)));
      this.#listeners.forEach((listener) => listener());
    });
  }

  get generations() {
    return this.positions.map(({ generation }) => generation);
  }

  get boards() {
    return this.positions.map(({ board }) => rowsOf(board));
  }

  /** Resolves once `condition` holds, which is checked after each event. */
  until(condition) {
    return new Promise<void>((resolve) => {
      const listener = () => {
        if (!condition(this)) return;
        this.#listeners.delete(listener);
        resolve();
      };
      this.#listeners.add(listener);
      listener();
    });
  }

  reaches(phase) {
    return this.until(({ view }) => view?.phase === phase);
  }

  async send(command) {
    const reply = await this.socket.emitWithAck('command', command);
    this.transcript.push(['reply', reply]);
    return reply;
  }

  /** A round trip, after which all that the server sent before has arrived. */
  flush() {
    return this.socket.emitWithAck('flush');
  }

  /** Saves a draft on top of the latest one, and waits to see it. */
  async place(cells, locked = false) {
    const { round, draft } = this.view;
    const reply = await this.send({
      type: 'draft',
      round,
      revision: draft.revision,
      cells,
      locked,
    });
    if (reply.ok)
      await this.until(({ view }) => (view.draft?.revision ?? Infinity) >= reply.revision);
    return reply;
  }

  close() {
    this.socket.disconnect();
  }
}
