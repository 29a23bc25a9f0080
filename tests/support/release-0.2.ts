// What release 0.2 stored and answered. tests/fixtures/release-0.2/README.md describes the files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DUMPS, loadDump } from './release.ts';

export const releaseFile = (name) => join('tests/fixtures/release-0.2', name);
export const recorded = (name) => JSON.parse(readFileSync(releaseFile(name), 'utf8'));

/** When the release was stopped, its secrets, and what it held, each under a descriptive name. */
export const {
  stoppedAt: STOPPED_AT,
  linkCode: LINK_CODE,
  recoveryKey: RECOVERY_KEY,
  tokens: TOKENS,
  players: PLAYER_IDS,
  rooms: ROOMS,
  arenas: ARENAS,
} = recorded('index.json');

/** Loads what the release stored into a place from `emptyPlace`. Start the clock at STOPPED_AT. */
export function restoreRelease(store, place) {
  return loadDump(store, place, readFileSync(releaseFile(DUMPS[store]), 'utf8'));
}

/** The API as one of the recorded devices sees it. */
export const asDevice = (site, device) => site.as(device, TOKENS[device]);

/** Every match of a history, since a later release may cut the pages elsewhere. */
export async function wholeHistory(api, path) {
  const matches = [];
  for (let query = ''; query !== null;) {
    const { body } = await api.get(path + query);
    matches.push(...body.matches);
    query = body.next && `?after=${encodeURIComponent(body.next)}`;
  }
  return { matches };
}
