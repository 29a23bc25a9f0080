// How somebody else's program reaches a server. It shares no code with the product.
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

/** Settings for a quick match, and an opening for each side of its board. */
export const SMALL = { width: 12, height: 8, generations: 4, speed: 60 };
export const [BLINKER, BLOCK] = ['1,2 2,2 3,2', '9,5 10,5 9,6 10,6'];

/** A token made from a name. One that is long enough already is left as it is. */
export const tokenFor = (name) => name.padEnd(20, '_');

/** Sends a request such as "POST me/link" under /api/, with the token of `name` if there is one. */
export async function call(site, name, request, body?) {
  const [method, path] = request.split(' ');
  const response = await fetch(`${site.root}api/${path}`, {
    method,
    headers: name ? { authorization: `Bearer ${tokenFor(name)}` } : {},
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export const get = async (site, name, path) => (await call(site, name, `GET ${path}`)).body;

/** Connects to a namespace until the end of the test, and keeps the arguments of every event. */
export function dial(site, namespace, auth) {
  const options = { auth, transports: ['websocket'], forceNew: true, reconnection: false };
  const socket = io(new URL(namespace, site.root).href, options);
  onTestFinished(() => void socket.disconnect());
  const events = [];
  socket.onAny((...event) => events.push(event));
  const all = (name) => events.filter(([event]) => event === name).map(([, ...values]) => values);
  const latest = (name) => all(name).at(-1)?.[0];
  return {
    socket,
    all,
    latest,
    send: (type, fields?) => socket.emitWithAck('command', { type, ...fields }),
    /** Waits until the latest event of this name matches, while the server's clock stands still. */
    hears: (name, expected) => expect.poll(() => latest(name)).toMatchObject(expected),
    /** The same, for news that needs the server's clock to run. */
    hearsInTime: (name, expected) =>
      expect
        .poll(async () => (await site.clock.advance(250), latest(name)))
        .toMatchObject(expected),
  };
}

export function dialRoom(site, room, name?, auth?) {
  return dial(site, '/', { room, token: name && tokenFor(name), ...auth });
}

/** A new room in which "Ada" is blue and "Bo" is orange, once they are placing. */
export async function startedRoom(site, settings) {
  const room = (await call(site, null, 'POST rooms', settings)).body.id;
  const [blue, orange] = [dialRoom(site, room, 'Ada'), dialRoom(site, room, 'Bo')];
  await blue.send('sit', { side: 'blue', name: 'Ada' });
  await orange.send('sit', { side: 'orange', name: 'Bo' });
  for (const player of [blue, orange]) await player.hearsInTime('view', { phase: 'placing' });
  return { room, blue, orange };
}

/** Locks in cells, given as "x,y x,y …", for the round that a player's view shows. */
export function lockIn(player, text) {
  const { round, draft } = player.latest('view');
  const cells = (text.match(/\S+/g) ?? []).map((pair) => pair.split(',').map(Number));
  return player.send('draft', { round, revision: draft.revision, cells, locked: true });
}
