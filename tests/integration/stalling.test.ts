import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const MINUTE = 60_000;
const ROUNDS = { rounds: 6, generations: 5 };
const claim = (client) => client.send({ type: 'claim' });
const hurry = (client, round = client.view.round) => client.send({ type: 'hurry', round });

describe('claiming the win', () => {
  test('one who has locked in may claim from one who has been gone two minutes, as the view foretells', async ({
    site,
  }) => {
    const { blue, orange } = await site.startMatch({ seconds: null });
    await blue.place(LIVELY.blue, true);
    await site.clock.advance(130_000);
    expect([(await claim(blue)).code, blue.view.claimAt]).toEqual(['not-now', null]);
    await site.disconnect(orange);
    await site.clock.advance(119_000);
    expect((await claim(blue)).error).toBe('The orange player has not been gone for 2 minutes.');
    expect(blue.view.claimAt).toBe(site.clock.now() + 1000);
    await site.clock.advance(1000);
    expect([(await claim(blue)).ok, (await claim(blue)).ok]).toEqual([true, true]);
    await blue.reaches('finished');
    expect(blue.view.result).toMatchObject({ winner: 'blue', reason: 'forfeit' });
  });

  test('a restart delays the claim by the outage, and no more', async ({ site }) => {
    const { room, blue, orange } = await site.startMatch({ seconds: null });
    await blue.place(LIVELY.blue, true);
    await site.disconnect(orange);
    await site.clock.advance(102_000);
    expect(blue.view.claimAt - site.clock.now()).toBe(18_000);
    await site.halt();
    await site.clock.advance(13_000);
    await site.boot();
    expect((await site.join(room, 'blue')).view.claimAt - site.clock.now()).toBe(18_000);
  });

  test('nobody claims without a move of their own', async ({ site }) => {
    const { blue, orange } = await site.startMatch({ seconds: null });
    await site.disconnect(orange);
    await site.clock.advance(3 * MINUTE);
    await blue.place(LIVELY.blue);
    expect((await claim(blue)).error).toBe('Lock in your own move first.');
    await blue.place([], true);
    expect((await claim(blue)).error).toContain('An opening with no cell');
  });

  test('one who locked in and left cannot be claimed against, and their wait is not held against them', async ({
    site,
  }) => {
    const { blue, orange } = await site.startMatch({ ...ROUNDS, seconds: null });
    await orange.place(LIVELY.orange, true);
    await site.disconnect(orange);
    await site.clock.advance(10 * MINUTE);
    expect([(await claim(blue)).code, blue.view.claimAt]).toEqual(['not-now', null]);

    await blue.place(LIVELY.blue, true);
    const roundEnd = site.clock.now() + 2500;
    await site.runUntil(blue, ({ view }) => view.round === 2);
    await blue.place([], true);
    expect([(await claim(blue)).code, blue.view.claimAt]).toEqual([
      'not-now',
      roundEnd + 2 * MINUTE,
    ]);
  });

  test('with a clock too, two minutes of absence are enough, over however many rounds', async ({
    site,
  }) => {
    const { blue, orange } = await site.revealMatch(ROUNDS, LIVELY);
    await site.disconnect(orange);
    await site.clock.advance(2 * MINUTE + 2500);
    await site.runUntil(blue, ({ view }) => view.phase === 'placing');
    await blue.place([], true);
    expect((await claim(blue)).ok).toBe(true);
    await blue.reaches('finished');
    expect(blue.view).toMatchObject({ round: 2, result: { winner: 'blue', reason: 'forfeit' } });
  });

  test.for([
    ['claim', 2],
    ['free', 5],
  ])(
    'for %s, absence counts from the real leaving, though the room was empty since',
    async ([type, minutes], { site }) => {
      const room = await site.createRoom({ seconds: null });
      const orange = await site.seat(room, 'orange');
      if (type === 'claim') await site.seat(room, 'blue');
      await site.clock.advance(6 * MINUTE);
      for (const client of site.clients) await site.disconnect(client);
      await site.clock.advance(2000);
      const blue = await site.seat(room, 'blue');
      await blue.place(LIVELY.blue, true);
      await site.clock.advance(minutes * MINUTE - 3000);
      const command = { type, side: orange.view.you };
      expect((await blue.send(command)).code).toBe('not-now');
      await site.clock.advance(1000);
      expect((await blue.send(command)).ok).toBe(true);
    },
  );
});

describe('starting a clock', () => {
  test('one who has locked in starts two minutes, once, which neither a repeat nor unlocking changes', async ({
    site,
  }) => {
    const { blue, orange } = await site.startMatch({ seconds: null });
    expect((await hurry(blue)).error).toBe('Lock in your own move first.');
    await blue.place(LIVELY.blue, true);
    await hurry(blue);
    const deadline = site.clock.now() + 2 * MINUTE;
    await site.clock.advance(MINUTE);
    await hurry(blue);
    await blue.place(LIVELY.blue, false);
    await orange.flush();
    expect(orange.view.deadline).toBe(deadline);
    await site.clock.advance(MINUTE);
    await blue.reaches('finished');
    expect(blue.view.result).toMatchObject({ winner: 'blue', reason: 'forfeit' });
  });

  test('it is for one round, and an outage takes nothing from it', async ({ site }) => {
    const { room, blue, orange } = await site.startMatch({ ...ROUNDS, seconds: null });
    await blue.place(LIVELY.blue, true);
    await orange.place(LIVELY.orange);
    await hurry(blue);
    await site.clock.advance(MINUTE);
    await site.halt();
    await site.clock.advance(10 * MINUTE);
    await site.boot();
    const back = await site.join(room, 'blue');
    expect(back.view.deadline - site.clock.now()).toBe(MINUTE);
    await site.runUntil(back, ({ view }) => view.round === 2);
    await back.place([], true);
    expect([(await hurry(back, 1)).ok, (await hurry(back, 3)).code]).toEqual([true, 'not-now']);
    expect(back.view.deadline).toBeNull();
  });
});

const tricks = fc.array(fc.constantFrom('idle', 'leave', 'return', 'flicker', 'claim', 'hurry'), {
  minLength: 3,
  maxLength: 6,
});

test.for(fc.sample(tricks, 6))(
  'whatever the other does, one who moves ends the match (%#)',
  async (script, { site }) => {
    const match = await site.startMatch({ rounds: 2, generations: 5, seconds: null });
    const { room, blue } = match;
    await match.orange.place(LIVELY.orange);
    let { orange } = match;
    for (let step = 0; blue.view.phase !== 'finished'; step++) {
      expect(step).toBeLessThan(12);
      if (blue.view.phase === 'placing') {
        await blue.place(blue.view.round === 1 ? LIVELY.blue : [], true);
        if (!(await claim(blue)).ok) await hurry(blue);
      }
      const trick = script[step % script.length];
      if (orange && ['leave', 'flicker'].includes(trick))
        orange = void (await site.disconnect(orange));
      if (['return', 'flicker'].includes(trick)) orange ??= await site.join(room, 'orange');
      if (orange && trick === 'claim') expect((await claim(orange)).ok).toBe(false);
      if (orange && trick === 'hurry') await hurry(orange);
      await site.clock.advance(30_000);
      await blue.flush();
    }
    expect(blue.view.result).not.toMatchObject({ winner: 'orange', reason: 'forfeit' });
  },
);
