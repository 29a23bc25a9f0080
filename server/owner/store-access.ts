// The owner's way into a store, beside any server that is running on it.
import { setTimeout as sleep } from 'node:timers/promises';
import { normalisedName } from '../../shared/match/names.ts';
import type { PlayerSummary } from '../../shared/protocol/players.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { ARENA } from '../arenas/kinds.ts';
import { PLAYER } from '../players/kinds.ts';
import { idsOf } from '../players/rules/record.ts';
import { summaryOf } from '../players/rules/view.ts';
import { ORDER } from '../profiles/kinds.ts';
import { HEARTBEATS } from '../rooms/kinds.ts';
import { contentOf, type Kind, parseIfReadable, parseRecord, SINGLETON } from '../store/kind.ts';
import type { Store, WholeRecord } from '../store/store.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';

interface Scanner {
  scan(kind: string): AsyncIterable<WholeRecord[]>;
}

const POLL_MS = 250;

/** A server beats once a second. */
const STOPPED_AFTER_MS = 3000;

/** Each readable record of a kind. It yields to the event loop, since a server may be running this. */
async function* allOf<T extends object>(source: Scanner, kind: Kind<T>): AsyncGenerator<T> {
  const yieldIfDue = makeTimeSlicer();
  for await (const records of source.scan(kind.name)) {
    for (const { text } of records) {
      const record = parseIfReadable(kind, text);
      if (record) yield record;
      await yieldIfDue();
    }
  }
}

/** The players whose name, or name in any arena, holds the text, however it is spaced or cased. */
export async function findPlayers(source: Scanner, text: string): Promise<PlayerSummary[]> {
  const wanted = normalisedName(text);
  const holdsText = ({ name }: { name: string }): boolean => normalisedName(name).includes(wanted);
  const entrantIds = new Set<string>();
  for await (const { entrants } of allOf(source, ARENA))
    for (const { id } of entrants.filter(holdsText)) entrantIds.add(id);
  const found = [];
  for await (const player of allOf(source, PLAYER)) {
    const isFound = holdsText(player) || idsOf(player).some((id) => entrantIds.has(id));
    if (isFound && player.deletedAt === null) found.push(summaryOf(player, Date.now()));
  }
  return found;
}

/** Orders a new name, or with null a removal, and gives the player's name until now. */
export async function placeOrder(store: Store, id: string, name: string | null): Promise<string> {
  const stored = await store.load({ kind: PLAYER.name, id });
  const player = stored && parseRecord(PLAYER, stored.text);
  if (player?.deletedAt !== null)
    throw new Refusal(
      'unknown-player',
      `No player has the id "${id}". Look it up with: p2life player find NAME`,
    );
  const key = { kind: ORDER.name, id };
  for (;;) {
    const expectedVersion = (await store.load(key))?.version ?? null;
    if (await store.commit([{ ...key, expectedVersion, content: contentOf(ORDER, id, { name }) }]))
      return player.name;
  }
}

/** Waits until a server has carried the order out. False if none is running. */
export async function isCarriedOut(store: Store, id: string): Promise<boolean> {
  let beat,
    silence = 0;
  while (await store.load({ kind: ORDER.name, id })) {
    const latest = (await store.load({ kind: HEARTBEATS.name, id: SINGLETON }))?.version;
    silence = latest === beat ? silence + POLL_MS : 0;
    if (silence > STOPPED_AFTER_MS) return false;
    beat = latest;
    await sleep(POLL_MS);
  }
  return true;
}
