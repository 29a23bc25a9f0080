// What release 0.1 stored and answered. tests/fixtures/release-0.1/README.md describes the files.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { createClient } from 'redis';

export const releaseFile = (name) => join('tests/fixtures/release-0.1', name);
export const recorded = (name) => JSON.parse(readFileSync(releaseFile(name), 'utf8'));

/** When the release was stopped, and its rooms by name, each `{id, tokens}` with a token a person. */
export const { stoppedAt: STOPPED_AT, rooms: ROOMS } = recorded('rooms.json');

/** The name of each store's dump in a release's folder. */
export const DUMPS = { SQLite: 'sqlite.sql', Redis: 'redis.jsonl' };

/** Every time in the dumps is in the first hours of 2030, and no other number in them is as large. */
const TIMES = /\b18934\d{8}\b/g;

/**
 * Loads what the release stored into a place from `emptyPlace`. A server on the fake clock should
 * then start at STOPPED_AT or later. For one on the real clock, pass `Date.now()` as `stoppedAt`,
 * which moves every stored time by the same amount.
 */
export async function restoreRelease(store, place, stoppedAt = STOPPED_AT) {
  const dump = readFileSync(releaseFile(DUMPS[store]), 'utf8');
  const shifted = dump.replace(TIMES, (time) => String(Number(time) + stoppedAt - STOPPED_AT));
  await loadDump(store, place, shifted);
}

/** Runs the text of any release's dump in a place from `emptyPlace`. */
export async function loadDump(store, { where }, dump) {
  if (store === 'SQLite') {
    mkdirSync(where, { recursive: true });
    const database = new Database(join(where, 'p2life.db'));
    database.exec(dump);
    database.close();
    return;
  }
  const client = await createClient({ url: where }).connect();
  const commands = dump.trim().split('\n');
  await Promise.all(commands.map((line) => client.sendCommand(JSON.parse(line))));
  await client.close();
}

/** Connects with a token, or as a spectator with none, and waits for the first view. */
export async function connect(site, room, token?) {
  const client = site.open({ room, token });
  await client.until(({ view, problems }) => view || problems.length > 0);
  if (!client.view) throw new Error(client.problems[0].error);
  return client;
}

/** Moves the fake clock in steps, with a trip to the store after each so that Redis keeps up. */
export async function letPass(site, ms) {
  for (let passed = 0; passed < ms; passed += 1000) {
    await site.clock.advance(1000);
    await site.store.count('rooms-due');
  }
}

/** Leaves out who is connected, which says nothing of what was stored. */
function withoutPresence(answer) {
  const kept = (key, value) => (['goneSince', 'spectators'].includes(key) ? undefined : value);
  return JSON.parse(JSON.stringify(answer, kept));
}

/** All that a server will say of a room: to a spectator, to each seat, and on each route. */
export async function answersAbout(site, { id, tokens }) {
  const ask = async (path) => {
    const { status, body } = await site.request(`api/${path}`);
    return status === 200 ? body : { status, code: body.code };
  };
  const spectator = await ask(`rooms/${id}`);
  const seats = {};
  for (const [side, token] of Object.entries(tokens)) {
    const { view, transcript } = await connect(site, id, token);
    seats[side] = { view, snapshot: transcript.find(([event]) => event === 'frame')?.[1] ?? null };
  }
  return withoutPresence({
    spectator,
    seats,
    idByCode: spectator.code && (await ask(`codes/${spectator.code}`)).id,
    lastRound: await ask(`rooms/${id}/last-round`),
    replay: await ask(`rooms/${id}/replay`),
  });
}

/** The lobby in order of id, once every seat's player has come back. */
export async function lobbyWithAllBack(site) {
  for (const { id, tokens } of Object.values(ROOMS))
    for (const token of Object.values(tokens)) await connect(site, id, token);
  await letPass(site, 2000);
  const { body } = await site.request('api/rooms');
  return withoutPresence(body).sort((a, b) => a.id.localeCompare(b.id));
}

const OPENINGS = { blue: '3,3 4,3 2,4 3,4 3,5', orange: '-3,6 -3,7 -3,8' };

/** A small opening for any board: a negative column counts from the right. */
function openingFor({ you, settings }) {
  return OPENINGS[you].split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return [(x + settings.width) % settings.width, y];
  });
}

/** Fills the free seats, locks in each draft as it stands, and returns the replay at the end. */
export async function playToEnd(site, { id, tokens }) {
  const { seats } = (await site.request(`api/rooms/${id}`)).body;
  const players = [];
  for (const side of ['blue', 'orange']) {
    if (tokens[side]) players.push(await connect(site, id, tokens[side]));
    else if (!seats[side]) players.push(await site.seat(id, side, `newcomer-${side}`));
  }
  while (players[0].view.phase !== 'finished') {
    for (const player of players) {
      await player.flush();
      const { phase, round, draft } = player.view;
      if (phase !== 'placing' || draft.locked) continue;
      const needsOpening = round === 1 && draft.cells.length === 0;
      const reply = await player.place(needsOpening ? openingFor(player.view) : draft.cells, true);
      if (!reply.ok) throw new Error(reply.error);
    }
    await letPass(site, 1000);
  }
  return (await site.request(`api/rooms/${id}/replay`)).body;
}
