// The commands of a server's owner. They act directly on the store, so access to it is all they
// need.
import { visitStore } from '../server/open-store.ts';
import { findPlayers, isCarriedOut, placeOrder } from '../server/owner/store-access.ts';
import type { Store } from '../server/store/store.ts';
import { ratingText } from '../shared/players/ratings.ts';
import { LONGEST_NAME } from '../shared/protocol/commands.ts';
import { plainText } from '../shared/text/words.ts';
import { chosenStore, type StoreOptions } from './store-choice.ts';

async function withStore(
  options: StoreOptions,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const store = await visitStore(chosenStore(options));
  await work(store).finally(() => store.close());
}

export function find(text: string, options: StoreOptions): Promise<void> {
  return withStore(options, async (store) => {
    const found = await findPlayers(store, text);
    if (found.length === 0) throw new Error(`No player’s name holds "${text}".`);
    for (const { id, name, rating } of found)
      console.log(`${id}  ${plainText(name)}  (${ratingText(rating)}, ${rating.matches} rated)`);
  });
}

/** `player` is an id, or a profile's link. A null name removes the player. */
export function renameOrRemove(
  player: string,
  newName: string | null,
  options: StoreOptions,
): Promise<void> {
  const id = player.trim().replace(/^.*\/players\/([^/?#]+).*$/, '$1');
  const name = newName === null ? null : plainText(newName).trim();
  if (name !== null && (name === '' || name.length > LONGEST_NAME))
    throw new Error(`A name has 1 to ${LONGEST_NAME} characters.`);
  return withStore(options, async (store) => {
    const before = plainText(await placeOrder(store, id, name));
    const change = name === null ? 'removed' : `renamed to "${name}"`;
    console.log(
      (await isCarriedOut(store, id))
        ? `"${before}" has been ${change}.`
        : `No server is running. "${before}" will be ${change} when one starts.`,
    );
  });
}
