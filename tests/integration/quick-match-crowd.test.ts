import { describe, expect, test } from 'vitest';
import { hashToken } from '../../server/system/secrets.ts';
import { SIDES } from '../../shared/life/board.ts';
import { pick, randomBelow, seededRandom } from '../../shared/life/random.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { tokenOf } from '../support/visitors.ts';
import { STORES } from '../support/stores.ts';

const SEED = Number(process.env.TEST_SEED ?? 1970);

/** A cell as blue would have it, so that a mirrored draft counts as the same. */
const asBlue = (side, [x, y]) => [side === 'blue' ? x : 47 - x, y];

/** Someone who uses quick match as the page does, on whichever server they happen to reach. */
class Seeker {
  room = null;
  client = null;
  /** The last draft that was acknowledged. */
  draft = [];

  constructor(name, sites, random) {
    Object.assign(this, { name, random, site: () => pick(random, sites) });
  }

  async ask() {
    const ask = () => this.site().request('api/quick-match', { token: tokenOf(this.name) });
    // A second press, or a second tab.
    if (this.random() < 0.3) await Promise.all([ask(), ask()]);
    const { status, body } = await ask();
    expect(status).toBe(200);
    if (body.id !== this.room) this.goBack();
    this.room = body.id;
  }

  async connect() {
    if (this.room) this.client ??= await this.site().join(this.room, this.name);
  }

  goBack() {
    this.client?.close();
    this.client = null;
  }

  async draw() {
    const { you, phase } = this.client?.view ?? {};
    if (!you || phase === 'finished') return;
    const cells = [[randomBelow(this.random, 23), randomBelow(this.random, 32)]];
    const { round, draft } = this.client.view;
    const command = {
      type: 'draft',
      round,
      revision: draft.revision,
      cells: [asBlue(you, cells[0])],
      locked: false,
    };
    if ((await this.client.send(command)).ok) this.draft = cells;
  }

  async leaveSeat() {
    if (this.client?.view.you && (await this.client.send({ type: 'leave' })).ok) this.draft = [];
    this.goBack();
  }
}

async function seatsIn(site) {
  const seats = [];
  for await (const records of site.store.scan('room')) {
    for (const room of await Promise.all(records.map(({ id }) => site.storedRoom(id))))
      for (const side of SIDES.filter((each) => room.seats[each]))
        seats.push({
          room,
          ...room.seats[side],
          cells: room.drafts[side].cells.map((cell) => asBlue(side, cell)),
        });
  }
  return seats;
}

describe.each([...STORES, 'memory'])('a crowd at quick match, on %s', (store) => {
  const servers = store === 'Redis' ? 2 : 1;

  test.for({ SQLite: [1], memory: [2, 3], Redis: [1, 2, 3] }[store])(
    `on ${servers}, nobody is seated twice or loses a draft, and all are paired (%i)`,
    async (run) => {
      const { where } = await placeFor(store);
      const sites = [];
      while (sites.length < servers) sites.push(await siteWith({ where }));
      const pass = async (seconds) => {
        for (let second = 0; second < seconds; second++)
          for (const { clock } of sites) await clock.advance(1000);
      };
      const people = Array.from(
        { length: 40 },
        (_, index) => new Seeker(`person${index}`, sites, seededRandom(SEED + run * 100 + index)),
      );
      const check = async () => {
        const seats = await seatsIn(sites[0]);
        for (const { name, draft } of people) {
          const own = seats.filter(({ tokenHash }) => tokenHash === hashToken(tokenOf(name)));
          expect(own.length, name).toBeLessThanOrEqual(1);
          expect(own[0]?.cells ?? [], name).toEqual(draft);
        }
        return seats;
      };

      const SPELLS = [
        ['ask'],
        ['ask', 'connect', 'draw'],
        ['ask', 'connect', 'draw', 'goBack'],
        ['connect', 'draw'],
        ['goBack'],
        ['leaveSeat'],
        [],
      ];
      for (let step = 1; step <= 20; step++) {
        await Promise.all(
          people.slice(0, step * 2).map(async (person) => {
            if (person.random() < 0.6) return;
            for (const action of pick(person.random, SPELLS)) await person[action]();
          }),
        );
        await check();
        await pass(step % 5 === 0 ? 11 : 1);
      }

      for (let tries = 0; tries < 3; tries++) {
        await Promise.all(people.map((person) => person.ask().then(() => person.connect())));
        await pass(2);
      }
      await expect
        .poll(async () => (await check()).filter(({ room }) => room.started).length)
        .toBe(people.length);
    },
  );
});
