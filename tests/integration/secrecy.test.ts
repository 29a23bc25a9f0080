import fc from 'fast-check';
import { expect, test } from 'vitest';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { blockAt } from '../support/openings.ts';
import { Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';

const SETTINGS = {
  width: 16,
  height: 12,
  cells: 12,
  seconds: 120,
  generations: 4,
  rounds: 3,
  public: true,
  testRuns: 3,
};
const ZONE_START = { blue: 0, orange: 9 };

/** What the opponent, the spectators and time do. It is the same in both matches. */
const publicSteps = fc.array(
  fc.oneof(
    fc.record({ step: fc.constant('wait'), ms: fc.integer({ min: 1, max: 2500 }) }),
    fc.record({
      step: fc.constant('probe'),
      x: fc.integer({ min: 0, max: 15 }),
      y: fc.integer({ min: 0, max: 11 }),
    }),
    fc.record({
      step: fc.constantFrom('reconnect', 'spectate', 'fetch', 'nonsense', 'steal', 'toggle lock'),
    }),
  ),
  { minLength: 4, maxLength: 12 },
);

/** The secret side's edits, some illegal, each made before the public step that it names. */
const secretEdits = fc.array(
  fc.record({
    before: fc.nat(11),
    cells: fc.array(fc.tuple(fc.integer({ min: 0, max: 7 }), fc.integer({ min: 0, max: 11 })), {
      maxLength: 8,
    }),
  }),
  { maxLength: 10 },
);

/** Plays up to the reveal, and returns all that the others were told, and what was really saved. */
async function transcriptOf({ side, round, steps }, edits) {
  let ids = 0;
  const site = await Site.start({
    secrets: {
      roomId: () => 'room',
      publicId: () => String(++ids),
      code: () => 'BCDFGH',
      seed: () => 1,
    },
    // Or links would hold each server's own port.
    publicUrl: 'http://life.test/',
  });
  try {
    const match = await site.startMatch(SETTINGS);
    const { room, [side]: secret } = match;
    let opponent = match[otherSide(side)];
    const others = [opponent, await site.join(room)];
    const answers = [];
    const blockFor = (owner, inRound) => blockAt(ZONE_START[owner] + 2, inRound * 4 - 3);
    const ownBlock = blockFor(side, round);
    for (let played = 1; played < round; played++) {
      for (const owner of SIDES) await match[owner].place(blockFor(owner, played), true);
      await site.clock.advance(3000);
      await Promise.all(
        SIDES.map((owner) => match[owner].until(({ view }) => view.round === played + 1)),
      );
    }

    const actions = {
      wait: ({ ms }) => site.clock.advance(ms),
      probe: ({ x, y }) => opponent.place([[x, y]]),
      nonsense: () =>
        opponent.send({ type: 'draft', round, revision: 99, cells: [[0, 0]], locked: false }),
      'toggle lock': () => secret.place(secret.view.draft.cells, !secret.view.draft.locked),
      async reconnect() {
        await site.disconnect(opponent);
        others.push((opponent = await site.join(room, otherSide(side))));
      },
      async spectate() {
        others.push(await site.join(room, `visitor${others.length}`));
      },
      async steal() {
        others.push(await site.join(room, 'thief'));
        await others.at(-1).send({ type: 'sit', side });
        await opponent.send({ type: 'free', side });
      },
      async fetch() {
        for (const path of [
          `api/rooms/${room}`,
          `api/rooms/${room}/replay`,
          `api/rooms/${room}/last-round`,
          'api/rooms',
          'api/me/seats',
          `api/players/${secret.view.seats[side].player}`,
          `api/players/${secret.view.seats[side].player}/matches`,
          'api/codes/BCDFGH',
          `r/${room}`,
          `r/${room}/preview.png`,
          'healthz',
        ]) {
          const response = await fetch(site.root + path, {
            headers: { authorization: `Bearer ${tokenOf(otherSide(side))}` },
          });
          answers.push([
            response.status,
            [...response.headers].filter(([name]) => name !== 'date'),
            await response.text(),
          ]);
        }
      },
    };

    for (const [index, step] of steps.entries()) {
      for (const { cells } of edits.filter(({ before }) => before % steps.length === index)) {
        await secret.place(
          cells.map(([x, y]) => [x + ZONE_START[side], y]),
          secret.view.draft.locked,
        );
        await secret.send({ type: 'test', round, used: cells.length % 5 });
      }
      await actions[step.step](step);
      await site.clock.quiet();
      await Promise.all(
        others.filter(({ socket }) => socket.connected).map((client) => client.flush()),
      );
    }
    const told = structuredClone({ answers, sockets: others.map(({ transcript }) => transcript) });

    // The reveal does show the draft, so the transcript would have been able to.
    await secret.place(ownBlock, true);
    await opponent.place(blockFor(otherSide(side), round), true);
    await opponent.reaches('running');
    expect(opponent.view.placements[side]).toEqual(ownBlock);
    return told;
  } finally {
    await site.stop();
  }
}

test("in every round, until the reveal, nothing that others receive depends on a side's draft or on how it was edited or tested", async () => {
  const scripts = fc.record({
    side: fc.constantFrom('blue', 'orange'),
    round: fc.constantFrom(1, 2, 3),
    steps: publicSteps,
  });
  await fc.assert(
    fc.asyncProperty(scripts, secretEdits, secretEdits, async (script, edits, otherEdits) => {
      expect(await transcriptOf(script, otherEdits)).toEqual(await transcriptOf(script, edits));
    }),
    { numRuns: 40 },
  );
});
