// Stores and servers that last until the end of a Vitest test.
import { onTestFinished } from 'vitest';
import { RECONNECTING } from './endings.ts';
import { p2life, PLAIN_ENV, serve } from './program.ts';
import { Site } from './site.ts';
import { emptyPlace } from './stores.ts';

export async function placeFor(store) {
  const place = await emptyPlace(store);
  onTestFinished(() => place.remove());
  return place;
}

/** A server in this process, on a fake clock. */
export async function siteWith(options) {
  const site = await Site.start(options);
  onTestFinished(() => site.stop());
  return site;
}

/** A server in a process of its own. */
export async function started(flags, port?, options?) {
  const server = await serve(flags, port, options);
  onTestFinished(async () => {
    server.clients.forEach((client) => client.close());
    await server.program.kill('SIGKILL');
  });
  return server;
}

/** How a server ends that is not expected to start. */
export function refusedStart(flags, options?) {
  const program = p2life(['serve', '--host', '127.0.0.1', '--port', '0', ...flags], options);
  onTestFinished(() => program.kill('SIGKILL'));
  return program.ended;
}

/** A player who, like the page, comes back by themselves. */
export async function seated(server, room, side) {
  const client = await server.join(room, side, RECONNECTING);
  await client.send({ type: 'sit', side });
  await client.until(({ view }) => view.you === side);
  return client;
}

/** Options for a process that runs some JavaScript first. */
export function preloading(code) {
  const preload = `--import=data:text/javascript;base64,${btoa(code)}`;
  return { env: { ...PLAIN_ENV, NODE_OPTIONS: preload } };
}

/** Options for a process that is killed outright as it reads its `count`th JSON with `text` in it. */
export function killedAt(count, text) {
  const code = `const { parse } = JSON; let left = ${count}; JSON.parse = (json, ...rest) => {
    if (String(json).includes(${JSON.stringify(text)}) && --left === 0) process.kill(process.pid, 'SIGKILL');
    return parse(json, ...rest); };`;
  return preloading(code);
}
