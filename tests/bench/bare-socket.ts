import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

/** A Socket.IO client over a bare WebSocket, so that the load itself is light. */
export class BareSocket extends EventEmitter {
  bytes = 0;
  events = 0;
  #view = null;
  #replies = new Map();
  #commands = 0;

  /** `namespace` is as the wire has it, such as `/lobby,`. */
  constructor(root, auth, namespace = '') {
    super();
    const socket = new WebSocket(
      `${root.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`,
    );
    this.socket = socket
      .on('error', (error) => this.emit('error', error))
      .on('close', () => this.emit('close'));
    socket.on('message', (data) => {
      const text = String(data);
      // With the WebSocket frame's header.
      const bytes = data.length + (data.length < 126 ? 2 : 4);
      this.bytes += bytes;
      if (text.startsWith('42["frame"')) this.emit('frame', text.slice(12, -2), bytes);
      else if (text === '2') socket.send('3');
      else if (text[0] === '0') socket.send(`40${namespace}${JSON.stringify(auth)}`);
      else if (text.startsWith('43')) this.#answer(text);
      else if (text.startsWith('42')) this.#hear(text);
    });
  }

  /** Resolves once the server has said something. */
  static async open(root, auth, namespace?) {
    const socket = new BareSocket(root, auth, namespace);
    await once(socket, 'heard');
    return socket;
  }

  /** Read only when it is wanted. */
  get view() {
    return this.#view && JSON.parse(this.#view.slice(this.#view.indexOf('[')))[1];
  }

  command(body) {
    const id = this.#commands++;
    this.socket.send(`42${id}${JSON.stringify(['command', body])}`);
    return new Promise((resolve) => this.#replies.set(id, resolve));
  }

  async reaches(phase) {
    while (this.view?.phase !== phase) await once(this, 'heard');
  }

  close() {
    this.isClosed = true;
    this.socket.close();
  }

  #answer(text) {
    const id = parseInt(text.slice(2));
    const [reply] = JSON.parse(text.slice(text.indexOf('[')));
    if (!reply.ok) this.emit('error', new Error(reply.error));
    this.#replies.get(id)(reply);
    this.#replies.delete(id);
  }

  #hear(text) {
    this.events++;
    if (text.startsWith('42["problem"')) this.emit('error', new Error(text));
    if (text.startsWith('42["view"') || text.startsWith('42/arena,["arena"')) this.#view = text;
    this.emit('heard');
  }
}
