import { pino } from 'pino';
import { withEdit } from '../../server/rooms/rules/edits.ts';
import { startServer } from '../../server/server.ts';
import { randomSecrets } from '../../server/system/secrets.ts';
import { SIDES } from '../../shared/life/board.ts';
import { FakeClock } from './fake-clock.ts';
import { MemoryStore } from './memory-store.ts';
import { openAt } from './stores.ts';
import { Visitors } from './visitors.ts';

export const SEED = 7;

/** A real server in this process, on loopback, with a fake clock and a fixed seed. */
export class Site extends Visitors {
  clock = new FakeClock();
  logs = [];
  #port = 0;

  /** `where` is a data folder or a store's URL, and memory by default. `time` is what the clock starts at. */
  static async start({ where, time, ...options } = {}) {
    const site = new Site();
    site.where = where ?? new MemoryStore();
    site.clock.time = time ?? site.clock.time;
    site.options = options;
    await site.boot();
    return site;
  }

  async boot() {
    this.store = await openAt(this.where);
    this.server = await startServer({
      port: this.#port,
      host: '127.0.0.1',
      store: this.store,
      clock: this.clock,
      // Time that is faked passes no rate limit's window.
      limits: { 'commands-per-socket': 1e6 },
      secrets: { ...randomSecrets, seed: () => SEED },
      log: pino({}, { write: (line) => this.logs.push(line) }),
      ...this.options,
    });
    this.root = this.server.addresses.local;
    this.#port = Number(new URL(this.root).port);
    this.clock.waits.add(this.server.idle);
  }

  /** A room as the store has it, with its edits, and with nothing that is due done. */
  async storedRoom(id) {
    let room = await this.stored('room', id);
    for (const side of room ? SIDES : [])
      room = withEdit(room, side, await this.stored('edit', `${id}-${side}`));
    return room;
  }

  async stored(kind, id) {
    const stored = await this.store.load({ kind, id });
    return stored && JSON.parse(stored.text);
  }

  async halt() {
    await this.server?.close();
    this.server = null;
  }

  async stop() {
    for (const client of this.clients) client.close();
    await this.halt();
  }

  /** A room with both players seated and present, and the clock running. */
  async startMatch(settings = {}, [first, second] = ['blue', 'orange']) {
    const room = await this.createRoom(settings);
    const blue = await this.seat(room, 'blue', first);
    const orange = await this.seat(room, 'orange', second);
    await this.clock.advance(1000);
    await Promise.all([blue.reaches('placing'), orange.reaches('placing')]);
    return { room, blue, orange };
  }

  /** A match that the second of the two has resigned at once. Gives its room. */
  async resignedMatch(settings, names) {
    const { room, blue, orange } = await this.startMatch(settings, names);
    await orange.send({ type: 'resign' });
    await Promise.all([blue, orange].map((client) => this.disconnect(client)));
    return room;
  }

  /** Makes a player of each name, by a match that is resigned at once. Gives their ids, by name. */
  async players(...names) {
    for (let at = 0; at < names.length; at += 2)
      await this.resignedMatch({}, [names[at], names[at + 1] ?? names[0]]);
    const ids = {};
    for (const name of names) ids[name] = (await this.as(name).post('me', { name })).body.id;
    return ids;
  }

  /** Comes to a room, sits if need be, does something, and goes. */
  async visit(room, side, name, action = (client) => client) {
    const client = await this.seat(room, side, name);
    const outcome = await action(client);
    await this.clock.advance(1000);
    await this.disconnect(client);
    await this.clock.advance(5000);
    return outcome;
  }

  /** Skips a long time as if the server had been up throughout, and lets a sweep come. */
  async skipTime(ms) {
    await this.clock.quiet();
    const key = { kind: 'heartbeats', id: 'only' };
    const { text, version } = await this.store.load(key);
    const beats = JSON.parse(text);
    const content = { text: JSON.stringify({ ...beats, beatAt: beats.beatAt + ms }), entries: {} };
    await this.store.commit([{ ...key, expectedVersion: version, content }]);
    this.clock.time += ms;
    await this.clock.advance(1000);
  }

  /** A match at its reveal. */
  async revealMatch(settings, placements) {
    const match = await this.startMatch(settings);
    await match.blue.place(placements.blue, true);
    await match.orange.place(placements.orange, true);
    await match.blue.until(({ view }) => view.phase !== 'placing');
    return match;
  }

  /** Closes a client, and returns once the server has noticed. */
  async disconnect(client) {
    const { engine } = client.socket.io;
    const closed = new Promise((resolve) => engine.transport.ws.once('close', resolve));
    client.close();
    await closed;
    await this.clock.quiet();
  }

  /** Lets time pass until `condition` holds of a client. */
  async runUntil(client, condition) {
    for (await client.flush(); !condition(client); await client.flush())
      await this.clock.advance(1000);
  }
}
