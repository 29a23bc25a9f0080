import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { Records } from '../../server/store/records.ts';
import { Metrics } from '../../server/system/metrics.ts';
import { ALL_STORES, emptyPlace, openAt } from '../support/stores.ts';

const key = (id, kind = 'fruit') => ({ kind, id });
const put = (id, expectedVersion, text, entries = {}, kind?) => ({
  ...key(id, kind),
  expectedVersion,
  content: { text, entries },
});
const removal = (id, expectedVersion) => ({ ...key(id), expectedVersion, content: null });

const COUNTER = {
  name: 'counter',
  format: 1,
  schema: z.object({ count: z.int() }),
  ranks: ({ count }) => ({ counts: count }),
};

describe.each([...ALL_STORES, 'memory'])('the contract of a store, on %s', (name) => {
  let place, store;
  beforeEach(async () => {
    place ??= await emptyPlace(name);
    store = await openAt(place.where);
  });
  afterEach(async () => {
    await store.close();
    // A new PostgreSQL takes over a second to make and remove, so one is emptied for each test.
    if (name === 'PostgreSQL') return place.database.admin('DROP SCHEMA p2life CASCADE');
    await place.remove();
    place = null;
  });
  afterAll(() => place?.remove());

  const records = (over = store) => new Records(over, pino({ level: 'silent' }), new Metrics());
  /** Another server's way into the same store, where there can be one. */
  const another = async () => {
    if (!store.shared) return store;
    const other = await openAt(place.where);
    onTestFinished(() => other.close());
    return other;
  };
  const everything = async (kind?) => {
    const all = [];
    for await (const batch of store.scan(kind)) all.push(...batch);
    return all.sort((a, b) => (a.kind + a.id).localeCompare(b.kind + b.id));
  };

  test('a record is written and removed only over the version that was read', async () => {
    const text = '"Ö\'🙂\\u0000"';
    expect([await store.load(key('a')), await store.commit([put('a', 'x', '1')])]).toEqual([
      null,
      null,
    ]);
    const first = await store.commit([put('a', null, '1')]);
    expect(await store.commit([put('a', null, '2')])).toBeNull();
    const [second, loser] = await Promise.all(
      [text, '3'].map((each) => store.commit([put('a', first, each)])),
    );
    expect([await store.load(key('a')), loser]).toEqual([{ text, version: second }, null]);
    expect(await store.commit([removal('a', first)])).toBeNull();
    await store.commit([removal('a', second)]);
    expect(await store.load(key('a'))).toBeNull();
  });

  test('a record that is removed and made again has none of its old versions', async () => {
    const first = await store.commit([put('a', null, '1')]);
    await store.commit([removal('a', first)]);
    await store.commit([put('a', null, '2')]);
    expect(await store.commit([put('a', first, '3')])).toBeNull();
  });

  test('several records of several kinds are committed together, or not at all', async () => {
    const version = await store.commit([
      put('a', null, '1', { i: 'a' }),
      put('a', null, '2', {}, 'nut'),
    ]);
    const before = await everything();
    expect(before.map(({ kind, text }) => kind + text).sort()).toEqual(['fruit1', 'nut2']);
    expect(
      await store.commit([
        removal('a', version),
        put('b', null, '3', { i: 'b' }),
        put('a', 'stale', '4', {}, 'nut'),
      ]),
    ).toBeNull();
    expect([await everything(), await store.page('i', { limit: 9 })]).toEqual([before, ['a']]);
  });

  test('through any writes, indexes and scans agree with a plain model', async () => {
    const model = new Map();
    const rank = fc.option(fc.constantFrom('1', '10', '2', 'B', 'a'), { nil: undefined });
    const step = fc.record({
      id: fc.constantFrom('a', 'b', 'c:d', 'e f', 'g'),
      remove: fc.nat(4),
      ranks: fc.record({ one: rank, two: rank }),
      range: fc.record({
        above: rank,
        below: rank,
        descending: fc.boolean(),
        limit: fc.integer({ min: 1, max: 6 }),
      }),
    });
    for (const { id, remove, ranks, range } of fc.sample(step, 150)) {
      const expected = model.get(id)?.version ?? null;
      const entries = Object.fromEntries(
        Object.entries(ranks).flatMap(([index, value]) => (value ? [[index, value + id]] : [])),
      );
      const version = await store.commit([
        remove === 0 ? removal(id, expected) : put(id, expected, id, entries),
      ]);
      if (remove === 0) model.delete(id);
      else model.set(id, { ...key(id), text: id, entries, version });

      const all = [...model.values()].flatMap((record) => record.entries.one ?? []).sort();
      const { above = '', below = '~', descending, limit } = range;
      const within = all.filter((entry) => entry > above && entry < below);
      expect([await store.count('one'), await store.page('one', range)]).toEqual([
        all.length,
        (descending ? within.reverse() : within).slice(0, limit),
      ]);
    }
    expect(new Set(await everything())).toEqual(new Set(model.values()));
  });

  test('a scan gives each of many records once, of all kinds or of one', async () => {
    const ids = Array.from({ length: 600 }, (_, index) => `id${index}`);
    await store.commit(ids.map((id, at) => put(id, null, '1', {}, ['fig', 'figs', 'a'][at % 3])));
    expect((await everything()).map(({ id }) => id).sort()).toEqual(ids.toSorted());
    expect(await everything('fig')).toHaveLength(200);
  });

  test('a snapshot is the store at one moment, whatever is changed, made and removed meanwhile', async () => {
    const ids = Array.from({ length: 700 }, (_, index) => `id${index}`);
    let version = await store.commit(ids.map((id) => put(id, null, '"é/🙂"', { i: id })));
    const [before, other, seen] = [await everything(), await another(), []];
    for await (const batch of store.snapshot()) {
      seen.push(...batch);
      const removed = ids.splice(0, 40).map((id) => removal(id, version));
      const changed = ids.map((id) => put(id, version, '2'));
      version = await other.commit([...removed, ...changed, put(`new ${version}`, null, '3')]);
    }
    expect([seen.length, new Set(seen)]).toEqual([700, new Set(before)]);
  });

  test('a subscriber hears of its own record from any server, and of no other, until it stops', async () => {
    const [heard, other] = [{ a: [], again: [], b: [] }, await another()];
    const subscribe = (id, list) => store.subscribe(key(id), (version) => list.push(version));
    const [stop] = [subscribe('a', heard.a), subscribe('a', heard.again), subscribe('b', heard.b)];
    // A subscription to a shared store takes a moment, and then says that it may have missed some.
    const start = store.shared ? [null] : [];
    await expect.poll(() => heard).toEqual({ a: start, again: start, b: start });
    const first = await other.commit([put('a', null, '1'), put('b', null, '1', {}, 'nut')]);
    await expect.poll(() => heard.a).toEqual([...start, first]);
    stop();
    await other.commit([put('a', 'stale', '2')]);
    const last = await store.commit([removal('a', first)]);
    await expect
      .poll(() => heard)
      .toEqual({ a: [...start, first], again: [...start, first, last], b: start });
  });

  test('a record that is followed while others write it never stays stale', async () => {
    const [reader, writers] = [records(), [records(), records(await another())]];
    for (let count = 2; count <= 40; count += 2) {
      const writing = writers.map((writer) =>
        writer.update('', async (transaction) => {
          const before = await transaction.get(COUNTER, 'a');
          transaction.set(COUNTER, 'a', { count: (before?.count ?? 0) + 1 });
        }),
      );
      const stop = reader.follow(COUNTER, 'a');
      await Promise.all([reader.get(COUNTER, 'a'), ...writing]);
      await expect.poll(() => reader.get(COUNTER, 'a')).toEqual({ count });
      stop();
    }
  });

  test('of two commits that each write what the other found missing, only one is made', async () => {
    const other = await another();
    const missing = (id) => [{ ...key(id), expectedVersion: null }];
    for (let pair = 0; pair < 30; pair++) {
      const versions = await Promise.all([
        store.commit([put(`a${pair}`, null, '1')], missing(`b${pair}`)),
        other.commit([put(`b${pair}`, null, '1')], missing(`a${pair}`)),
      ]);
      expect(versions.filter(Boolean)).toHaveLength(1);
    }
  });

  test('an id or a cursor of any characters finds nothing, and is no failure', async () => {
    for (const id of ['a\0b', '\ud800', `'"\\{},`, 'x'.repeat(200)]) {
      store.subscribe(key(id), () => undefined);
      expect([await store.load(key(id)), await store.page(id, { above: id, limit: 1 })]).toEqual([
        null,
        [],
      ]);
      expect(await store.commit([], [{ ...key(id), expectedVersion: null }])).not.toBeNull();
    }
  });

  test('what was committed is there when the store is opened again', async () => {
    const version = await store.commit([put('a', null, '1', { i: 'a' })]);
    await store.close();
    store = await openAt(place.where);
    expect([await store.load(key('a')), await store.count('i')]).toEqual([
      { text: '1', version },
      1,
    ]);
  });

  test('racing updates of two records each take effect exactly once', async () => {
    const add = async (transaction, id) =>
      transaction.set(COUNTER, id, {
        count: ((await transaction.get(COUNTER, id))?.count ?? 0) + 1,
      });
    const race = (server) =>
      Array.from({ length: 20 }, (_, index) =>
        server.update(`queue ${index % 2}`, async (transaction) => {
          await add(transaction, 'a');
          await add(transaction, 'b');
        }),
      );
    await Promise.all([records(), records(await another())].flatMap(race));
    for (const id of ['a', 'b']) expect(await records().get(COUNTER, id)).toEqual({ count: 40 });
  });

  test('an update sees its own writes, and runs again if what it only read has changed', async () => {
    const seen = [];
    await records().update('', async (transaction) => {
      seen.push(await transaction.get(COUNTER, 'a'));
      if (seen.length === 1)
        await records().update('', async (other) => other.set(COUNTER, 'a', { count: 1 }));
      transaction.set(COUNTER, 'b', { count: 2 });
      seen.push(await transaction.get(COUNTER, 'b'));
    });
    expect(seen).toEqual([null, { count: 2 }, { count: 1 }, { count: 2 }]);
    const blind = records().update('', async (transaction) =>
      transaction.set(COUNTER, 'a', { count: 3 }),
    );
    await expect(blind).rejects.toMatchObject({ detail: { key: 'write-conflict' } });
  });

  test('an index is read a page at a time, either way, with equal ranks neither skipped nor repeated', async () => {
    const counts = { a: 100, b: 9, c: 9, d: 9, e: 0, f: 2 ** 50 };
    await records().update('', async (transaction) => {
      for (const [id, count] of Object.entries(counts)) transaction.set(COUNTER, id, { count });
    });
    const pages = async (request, after?) => {
      const { entries, next } = await records().page('counts', { limit: 2, ...request, after });
      return [entries.map(({ id }) => id).join(''), ...(next ? await pages(request, next) : [])];
    };
    expect(await pages({})).toEqual(['eb', 'cd', 'af']);
    expect(await pages({ descending: true, upTo: 100 })).toEqual(['ad', 'cb', 'e']);
    expect(await pages({ descending: true, upTo: 0 }, '9')).toEqual(['e']);
    expect(await pages({ upTo: 9 })).toEqual(['eb', 'cd']);
  });

  test('an unknown field is ignored, and a newer format refused and left alone', async () => {
    await store.commit([
      put('a', null, '{"format":1,"count":1,"later":true}', {}, 'counter'),
      put('b', null, '{"format":2}', { counts: 'b' }, 'counter'),
    ]);
    expect(await records().get(COUNTER, 'a')).toEqual({ count: 1 });
    await expect(records().get(COUNTER, 'b')).rejects.toMatchObject({ code: 'newer-format' });
    expect(await store.page('counts', { limit: 9 })).toEqual(['b']);
  });
});
