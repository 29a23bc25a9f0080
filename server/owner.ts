// The owner's way into a store, beside any server that is running on it.
import { setTimeout as sleep } from 'node:timers/promises';
import { normalisedName } from '../shared/match/names.ts';
import type { PlayerSummary } from '../shared/protocol/players.ts';
import { Refusal } from '../shared/text/refusal.ts';
import { ARENA } from './arenas/kinds.ts';
import { PLAYER } from './players/kinds.ts';
import { idsOf, type PlayerRecord } from './players/rules/record.ts';
import { summaryOf } from './players/rules/view.ts';
import { ORDER } from './profiles/kinds.ts';
import { HEARTBEATS } from './rooms/kinds.ts';
import { contentOf, DAMAGED, parseRecord, SINGLETON } from './store/kind.ts';
import type { Store } from './store/store.ts';

const POLL_MS = 250;

/** A server beats once a second. */
const STOPPED_AFTER_MS = 3000;

/**
 * The players whose name, or name in any arena, holds the text, however it is spaced or cased. It
 * reads the whole store.
 */
export async function findPlayers(store: Store, text: string): Promise<PlayerSummary[]> {
  const holdsText = ({ name }: { name: string }): boolean =>
    normalisedName(name).includes(normalisedName(text));
  const players: PlayerRecord[] = [];
  const entrantIds = new Set<string>();
  for await (const records of store.scan()) {
    for (const stored of records.filter(({ entries }) => !(DAMAGED in entries))) {
      if (stored.kind === PLAYER.name) players.push(parseRecord(PLAYER, stored.text));
      if (stored.kind !== ARENA.name) continue;
      const { entrants } = parseRecord(ARENA, stored.text);
      for (const { id } of entrants.filter(holdsText)) entrantIds.add(id);
    }
  }
  return players
    .filter(({ deletedAt }) => deletedAt === null)
    .filter((player) => holdsText(player) || idsOf(player).some((id) => entrantIds.has(id)))
    .map((player) => summaryOf(player, Date.now()));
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
