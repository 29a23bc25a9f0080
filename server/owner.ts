// The owner's way into a store, beside any server that is running on it.
import { setTimeout as sleep } from 'node:timers/promises';
import { lookOf } from '../shared/match/names.ts';
import type { PlayerSummary } from '../shared/protocol/players.ts';
import { Refusal } from '../shared/text/refusal.ts';
import { HEARTBEATS, ONLY, ORDER, PLAYER } from './live/kinds.ts';
import { summaryOf } from './players/view.ts';
import { contentOf, DAMAGED, parseRecord } from './store/kind.ts';
import type { Store } from './store/store.ts';

const ASK_MS = 250;

/** A server beats once a second. */
const STOPPED_AFTER_MS = 3000;

/** Those whose name holds the text, however it is spaced or cased. It reads the whole store. */
export async function findPlayers(store: Store, text: string): Promise<PlayerSummary[]> {
  const found = [];
  for await (const records of store.scan()) {
    for (const stored of records) {
      if (stored.kind !== PLAYER.name || DAMAGED in stored.entries) continue;
      const player = parseRecord(PLAYER, stored.text);
      if (player.deletedAt === null && lookOf(player.name).includes(lookOf(text)))
        found.push(summaryOf(player, Date.now()));
    }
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
    const over = (await store.load(key))?.version ?? null;
    if (await store.commit([{ ...key, over, content: contentOf(ORDER, id, { name }) }]))
      return player.name;
  }
}

/** Waits until a server has carried the order out. False if none is running. */
export async function isObeyed(store: Store, id: string): Promise<boolean> {
  let beat,
    silence = 0;
  while (await store.load({ kind: ORDER.name, id })) {
    const latest = (await store.load({ kind: HEARTBEATS.name, id: ONLY }))?.version;
    silence = latest === beat ? silence + ASK_MS : 0;
    if (silence > STOPPED_AFTER_MS) return false;
    beat = latest;
    await sleep(ASK_MS);
  }
  return true;
}
