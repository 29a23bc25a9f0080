import { copyStore } from '../server/copy-store.ts';
import { parsePlace } from '../server/open-store.ts';
import { pluralise } from '../shared/text/words.ts';

export async function copy(from: string, to: string): Promise<void> {
  const counts = await copyStore(parsePlace(from), parsePlace(to));
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  console.log(
    `Copied ${pluralise(counts.get('room') ?? 0, 'room')}, in ${pluralise(total, 'record')}.`,
  );
}
