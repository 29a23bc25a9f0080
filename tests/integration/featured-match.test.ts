import { expect, onTestFinished } from 'vitest';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { watchLobby } from '../../shared/protocol/lobby.ts';
import { blockAt, LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';

const SLOW = { public: true, speed: 1 };

/** A home page, with each board that it has been sent. */
async function homePage(site) {
  const boards = [];
  await new Promise((resolve) =>
    onTestFinished(watchLobby(site.root, resolve, (board) => boards.push(board))),
  );
  return boards;
}

const shownOn = (boards) => boards.at(-1)?.room;

test('a home page is shown a public match, no further than its players are, and is no spectator', async ({
  site,
}) => {
  await site.revealMatch({ speed: 1 }, LIVELY);
  const boards = await homePage(site);
  const { room, blue } = await site.revealMatch({ ...SLOW, generations: 10 }, LIVELY);
  await site.runUntil(blue, ({ generations }) => generations.at(-1) >= 5);
  await site.clock.advance(500);
  await blue.flush();
  await expect.poll(() => parseFrame(boards.at(-1).frame).generation).toBe(blue.generations.at(-1));
  expect(blue.view.spectators).toBe(0);

  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  await site.clock.advance(2000);
  await expect.poll(() => boards.at(-1)).toBeNull();
  expect(new Set(boards.map((board) => board?.room))).toEqual(new Set([undefined, room]));
});

test('a draft never shows on it', async ({ site }) => {
  const { room, blue } = await site.revealMatch(
    { public: true, mode: 'campaign', generations: 10 },
    LIVELY,
  );
  await site.runUntil(blue, ({ view }) => view.phase === 'placing');
  const boards = await homePage(site);
  await site.clock.advance(2000);
  await expect.poll(() => shownOn(boards)).toBe(room);
  const before = [...boards];
  expect(await blue.place([[0, 0]], true)).toMatchObject({ ok: true });
  await site.clock.advance(2000);
  const later = await homePage(site);
  await site.clock.advance(1000);
  await expect.poll(() => later.at(-1)).toEqual(before.at(-1));
  expect(boards).toEqual(before);
});

test('a watched match is shown before another, and a rated one before both', async ({ site }) => {
  const boards = await homePage(site);
  const shows = async (room) => {
    await site.clock.advance(2000);
    await expect.poll(() => shownOn(boards)).toBe(room);
  };
  const first = await site.revealMatch(SLOW, LIVELY);
  await shows(first.room);
  const second = await site.revealMatch(SLOW, LIVELY);
  await shows(first.room);
  await site.join(second.room);
  await site.clock.advance(2000);
  await shows(second.room);
  await shows((await site.revealMatch({ public: true, rated: true }, LIVELY)).room);
});

test('a crowd of home pages takes turns at a large board, and each gets it', async ({ site }) => {
  const { room, blue } = await site.revealMatch(
    { public: true, mode: 'campaign', width: 128, height: 128, generations: 10 },
    { blue: blockAt(3, 3), orange: blockAt(120, 3) },
  );
  await site.runUntil(blue, ({ view }) => view.phase === 'placing');
  const first = await homePage(site);
  await site.clock.advance(2000);
  await expect.poll(() => shownOn(first)).toBe(room);
  const turns = Math.ceil(40_000 / (first.at(-1).frame.length + 60));
  expect(turns).toBeLessThan(30);

  const pages = await Promise.all(Array.from({ length: 30 }, () => homePage(site)));
  const shown = () => pages.filter(shownOn).length;
  await site.clock.advance(100);
  await expect.poll(shown).toBe(turns);
  await site.clock.advance(200);
  await expect.poll(shown).toBe(30);
});
