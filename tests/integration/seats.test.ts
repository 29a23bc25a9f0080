import { describe, expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { tokenOf } from '../support/visitors.ts';
import { test } from '../support/site-test.ts';

const DAY = 24 * 60 * 60_000;

describe('seats', () => {
  test('two tokens get a seat each, a repeated claim the same one, and a third none', async ({
    site,
  }) => {
    const room = await site.createRoom();
    const [first, second, third] = await Promise.all(
      ['a', 'b', 'c'].map((name) => site.join(room, name)),
    );
    expect((await first.send({ type: 'sit' })).side).toBe('blue');
    expect((await first.send({ type: 'sit', side: 'orange' })).side).toBe('blue');
    expect((await second.send({ type: 'sit', side: 'blue' })).code).toBe('seat-taken');
    expect((await second.send({ type: 'sit', name: ' Ada\u202e\x1b ' })).side).toBe('orange');
    expect((await third.send({ type: 'sit' })).code).toBe('room-full');
    expect(third.view.seats.orange.name).toBe('Ada');
  });

  test('with echo off, a draft is news only to the other tabs of its seat, and a lock to all', async ({
    site,
  }) => {
    const { room, blue: otherTab, orange } = await site.startMatch();
    const quiet = site.open({ room, token: tokenOf('blue'), echo: false });
    await quiet.reaches('placing');
    const draft = (revision, cells, locked = false) =>
      quiet.send({ type: 'draft', round: 1, revision, cells, locked });
    await draft(0, [[1, 1]]);
    await otherTab.until(({ view }) => view.draft.revision === 1);
    await quiet.flush();
    expect(quiet.view.draft.revision).toBe(0);

    await otherTab.place([[2, 2]]);
    await quiet.until(({ view }) => view.draft.revision === 2);
    await site.disconnect(otherTab);
    await draft(2, [[3, 3]]);
    // Not even after a refusal does the other side's edit set off a view.
    expect((await draft(3, [[40, 3]])).code).toBe('illegal-cells');
    await orange.place([[40, 3]]);
    await quiet.flush();
    expect(quiet.view.draft.revision).toBe(2);
    await draft(3, [[3, 3]], true);
    await quiet.until(({ view }) => view.seats.blue.locked);
    expect(quiet.view.draft).toEqual({
      cells: [[3, 3]],
      locked: true,
      revision: 4,
      testRunsUsed: 0,
      tested: [],
    });
  });

  test('of many who race for one seat, one gets it', async ({ site }) => {
    const room = await site.createRoom();
    const racers = await Promise.all([...'abcdef'].map((name) => site.join(room, name)));
    const replies = await Promise.all(
      racers.map((racer) => racer.send({ type: 'sit', side: 'blue' })),
    );
    expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  });

  test('a host who locks in and goes away loses nothing: the match waits for both', async ({
    site,
  }) => {
    const room = await site.createRoom({ seconds: 10 });
    const host = await site.seat(room, 'blue');
    await host.place(LIVELY.blue, true);
    await site.disconnect(host);
    await site.clock.advance(2000);
    const guest = await site.seat(room, 'orange');
    await guest.place(LIVELY.orange, true);
    await site.clock.advance(60_000);
    await guest.flush();
    expect(guest.view.phase).toBe('waiting');

    const back = await site.join(room, 'blue');
    await site.clock.advance(1000);
    await back.reaches('running');
    expect([back.view.placements, back.generations]).toEqual([LIVELY, [0]]);
  });

  test('until the start a player may leave, which clears the draft', async ({ site }) => {
    const room = await site.createRoom();
    const host = await site.seat(room, 'blue', 'host');
    await host.place(LIVELY.blue, true);
    await host.send({ type: 'leave' });
    expect((await site.seat(room, 'blue', 'next')).view.draft).toMatchObject({
      cells: [],
      locked: false,
    });
    expect((await (await site.startMatch()).blue.send({ type: 'leave' })).code).toBe('not-now');
  });

  test('a seat can be freed once its player has been gone for five minutes', async ({ site }) => {
    const room = await site.createRoom();
    await site.disconnect(await site.seat(room, 'blue'));
    await site.clock.advance(2000);
    const guest = await site.seat(room, 'orange');
    await site.clock.advance(297_000);
    expect((await guest.send({ type: 'free', side: 'blue' })).code).toBe('not-now');
    await site.clock.advance(1000);
    expect((await guest.send({ type: 'free', side: 'blue' })).ok).toBe(true);
    expect((await site.join(room, 'blue')).view).toMatchObject({
      you: null,
      seats: { blue: null },
    });
  });

  test('a player whose old socket closes after the new one opened keeps the seat and shows as present', async ({
    site,
  }) => {
    const { room, blue, orange } = await site.startMatch();
    const again = await site.join(room, 'blue');
    await site.disconnect(blue);
    await site.clock.advance(10_000);
    await orange.flush();
    expect([again.view.you, orange.view.seats.blue.goneSince, orange.view.spectators]).toEqual([
      'blue',
      null,
      0,
    ]);

    const leftAt = site.clock.now();
    await site.disconnect(again);
    await site.clock.advance(1000);
    await orange.until(({ view }) => view.seats.blue.goneSince !== null);
    expect(orange.view.seats.blue.goneSince).toBe(leftAt);
  });

  test('a crowd of spectators changes the count at most once a second', async ({ site }) => {
    const { room, blue } = await site.startMatch();
    await site.clock.advance(2000);
    for (let joined = 0; joined < 13; joined++) {
      await site.join(room);
      await site.clock.advance(100);
    }
    await blue.flush();
    const counts = blue.transcript.filter(
      ([event, view]) => event === 'view' && view.phase === 'placing',
    );
    expect(counts.map(([, view]) => view.spectators)).toEqual([0, 3, 13]);
  });
});

describe('drafts', () => {
  const draft = (revision, cells, locked = false) => ({
    type: 'draft',
    round: 1,
    revision,
    cells,
    locked,
  });

  test('a repeat is harmless, and a late duplicate cannot undo a newer edit', async ({ site }) => {
    const { room, blue } = await site.startMatch();
    expect(await blue.send(draft(0, [[1, 1]]))).toMatchObject({ ok: true, revision: 1 });
    expect(await blue.send(draft(0, [[1, 1]]))).toMatchObject({ ok: true, revision: 1 });
    await blue.send(draft(1, [[2, 2]]));
    expect((await blue.send(draft(0, [[1, 1]]))).code).toBe('stale');
    expect((await site.join(room, 'blue')).view.draft.cells).toEqual([[2, 2]]);
  });

  test('an illegal draft is refused with its reason, and the saved one stays', async ({ site }) => {
    const { room, orange } = await site.startMatch({ cells: 3 });
    await orange.place([[25, 0]]);
    expect((await orange.place([[24, 0]])).error).toBe(
      '(24,0) is outside your home zone (columns 25 to 47).',
    );
    expect((await orange.place(LIVELY.orange)).error).toBe(
      'That makes 10 cells, and your budget is 3.',
    );
    expect((await site.join(room, 'orange')).view.draft.cells).toEqual([[25, 0]]);
  });

  test('a player can unlock until both have locked in', async ({ site }) => {
    const { blue, orange } = await site.startMatch();
    await blue.place(LIVELY.blue, true);
    await blue.place(LIVELY.blue, false);
    await orange.place(LIVELY.orange, true);
    expect(orange.view).toMatchObject({
      phase: 'placing',
      seats: { blue: { locked: false }, orange: { locked: true } },
    });
    await blue.place(LIVELY.blue, true);
    await blue.send(draft(3, LIVELY.blue, false));
    await blue.flush();
    expect(blue.view.phase).toBe('running');
  });

  test('they outlast the server, and its time down is not taken from the clock', async ({
    site,
  }) => {
    const { room, blue } = await site.startMatch();
    await blue.place(LIVELY.blue, true);
    await site.clock.advance(20_000);
    const left = blue.view.deadline - site.clock.now();
    await site.halt();
    await site.clock.advance(600_000);
    await site.boot();
    const { view } = await site.join(room, 'blue');
    expect(view).toMatchObject({
      phase: 'placing',
      you: 'blue',
      draft: { cells: LIVELY.blue, locked: true },
    });
    expect(view.deadline - site.clock.now()).toBe(left);
  });
});

test('after a day untouched, an unfinished or aborted room is dropped and a finished one kept', async ({
  site,
}) => {
  const unused = await site.createRoom();
  const aborted = await site.revealMatch({}, { blue: [], orange: [] });
  const played = await site.revealMatch({ generations: 1 }, LIVELY);
  await site.halt();
  await site.clock.advance(DAY + 1000);
  await site.boot();
  await site.clock.advance(10_000);
  expect([await site.storedRoom(unused), await site.storedRoom(aborted.room)]).toEqual([
    null,
    null,
  ]);
  expect((await site.request(`api/rooms/${played.room}`)).body.phase).toBe('finished');
});
