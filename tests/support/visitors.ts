import { Client } from './client.ts';

export const tokenOf = (name) => name.padEnd(24, '-');

/** The routes and sockets of a server at `root`, as its users reach them. */
export class Visitors {
  root = '';
  clients = [];

  async request(path, body?) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(
      this.root + path,
      body === undefined ? {} : { method: 'POST', body: text },
    );
    return { status: response.status, body: await response.json() };
  }

  /** The API as the token of `name` sees it. Each call gives `{status, body}`. */
  as(name, token = tokenOf(name)) {
    const ask = async (method, path, body?) => {
      const response = await fetch(`${this.root}api/${path}`, {
        method,
        headers: { authorization: `Bearer ${token}` },
        body: body && JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    };
    const get = (path) => ask('GET', path);
    const me = async () => (await get('me')).body;
    return {
      get,
      me,
      post: (path, body = {}) => ask('POST', path, body),
      delete: (path) => ask('DELETE', path),
      matches: async () => (await get(`players/${(await me()).id}/matches`)).body.matches,
      seats: async () => (await get('me/seats')).body.seats,
    };
  }

  /** Connects for a token's own news. The latest is the client's `news`. */
  async follow(name) {
    const client = new Client(`${this.root}me`, { token: tokenOf(name) });
    this.clients.push(client);
    await client.until(({ news, problems }) => news || problems.length > 0);
    return client;
  }

  async createRoom(settings = {}) {
    const { status, body } = await this.request('api/rooms', settings);
    if (status !== 201) throw new Error(body.error);
    return body.id;
  }

  urlOf(room) {
    return `${this.root}r/${room}`;
  }

  open(auth, options?) {
    const client = new Client(this.root, auth, options);
    this.clients.push(client);
    return client;
  }

  /** Connects, as a spectator or with the token of `name`, and waits for the first view. */
  async join(room, name?, options?) {
    const client = this.open({ room, token: name && tokenOf(name) }, options);
    await client.until(({ view }) => view);
    return client;
  }

  async seat(room, side, name = side) {
    const client = await this.join(room, name);
    const reply = await client.send({ type: 'sit', side });
    if (!reply.ok) throw new Error(reply.error);
    await client.until(({ view }) => view.you === side);
    return client;
  }
}
