import { Refusal } from '../../../shared/text/refusal.ts';
import { newVersion, requireFormat1Stopped } from '../layout.ts';
import type { Client } from './client.ts';
import { LAYOUT_KEY } from './scripts.ts';
import type { Format1Upgrade } from '../store.ts';

const ROOMS = 'p2life:room:';

/**
 * Turns the keys of format 1 into today's. Each step is atomic and harmless to repeat, so a server
 * that starts beside this one, or after it was killed, just joins in. Presence expires by itself.
 */
export async function upgradeFormat1(client: Client, upgrade: Format1Upgrade): Promise<void> {
  await requireFormat1Stopped(async () => Number((await client.hmGet(LAYOUT_KEY, 'beat'))[0]));
  await client.beginUpgrade();
  const [beat, downtime, resumed] = await client.hmGet(LAYOUT_KEY, ['beat', 'downtime', 'resumed']);
  if (beat !== null) {
    const outages = {
      beatAt: Number(beat),
      downtime: Number(downtime),
      resumedAt: Number(resumed),
    };
    await client.commit(upgrade.outages(outages), [], newVersion());
  }

  // A room that an old server wrote to as it was being moved is left for the next pass.
  for (let found = true; found;) {
    found = false;
    for await (const keys of client.scanIterator({ MATCH: `${ROOMS}*`, COUNT: 200 })) {
      found ||= keys.length > 0;
      await Promise.all(keys.map((key) => upgradeRoom(client, key, upgrade)));
    }
  }
  await client.del(['p2life:due', 'p2life:listed', 'p2life:servers']);
  await client.hDel(LAYOUT_KEY, ['upgrading', 'beat', 'downtime', 'resumed']);
}

async function upgradeRoom(client: Client, key: string, upgrade: Format1Upgrade): Promise<void> {
  const [text, version] = await client.hmGet(key, ['record', 'version']);
  // Another server has moved it.
  if (text === null) return void (await client.del(key));
  const writes = upgrade.room(key.slice(ROOMS.length), text);
  if (await client.upgradeRoom({ key, version: version ?? '' }, writes, newVersion())) return;
  throw new Refusal('invalid', `Redis holds ${key} in two formats. Delete the one not wanted.`);
}
