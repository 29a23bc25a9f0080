import { centredOn, flipped, mirrored, rotated } from '../../shared/patterns/shape.ts';
import { R_PENTOMINO } from '../../shared/patterns/stamps.ts';
import { signed } from '../../shared/text/quantities.ts';
import { LIVELY } from '../support/openings.ts';
import { referenceDuel, referenceForecast } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

const CAMPAIGN = { mode: 'campaign', width: 48, height: 32, generations: 30 };
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 1 };
/** The R-pentomino as blue's palette has it, facing right. */
const STAMP = flipped(R_PENTOMINO.cells);
const stampAt = (cell) => centredOn(STAMP, cell);
const listedRuns = ({ page }) => page.locator('.test-run');

/** It runs in the page, and notes every text that a canvas is given. */
function noteCanvasTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.texts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.texts.push(text);
    fillText.call(this, text, ...rest);
  };
}

/** The squares of blue's zone that are hatched, as rows of A and dots. */
async function hatched(player) {
  const rows = await player.pixels({ width: 22, height: 32 }, [0.25, 0.25]);
  return rows.map((row) => row.replace(/a/g, 'A'));
}

test('two browsers, one a small phone, play a rated Campaign by the wake and three test runs', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({ rated: true, speed: 60 });
  const desk = await arrive(site.urlOf(room), {
    prepare: (page) => page.addInitScript(noteCanvasTexts),
  });
  const phone = await arrive(site.urlOf(room), SMALL_PHONE);
  await desk.press('Play as blue');
  await phone.press('Play as orange');
  await desk.lockIn(LIVELY.blue);
  await phone.lockIn(LIVELY.orange);
  await whileTimePasses(site, desk.budget.getByText('of 8'));
  const before = referenceDuel(CAMPAIGN, LIVELY, SEED);

  // A script that sweeps the pointer finds no number, and no button for the best.
  await desk.press(/^R-pentomino/);
  await desk.page.evaluate('texts.length = 0');
  const places = [
    [3, 3],
    [4, 28],
    [3, 12],
  ];
  for (const cell of [...places, [20, 28], [16, 16]]) await desk.hover(cell);
  expect(await desk.page.evaluate('texts.join() + document.body.textContent')).not.toMatch(
    /[+−]\d|Best|Hint/,
  );

  const gains = places.map((cell) =>
    signed(referenceForecast(CAMPAIGN, 'blue', stampAt(cell), before).gain),
  );
  for (const [at, cell] of places.entries()) {
    await desk.click(cell);
    await desk.press(`Test run ${3 - at} left`);
    await expect(desk.status).toContainText('A private test');
    if (at > 0) await desk.page.keyboard.press('t');
    await expect(desk.status).toContainText(`This draft gives ${gains[at]}`);
  }
  await desk.click([18, 28]);
  await desk.page.keyboard.press('t');
  await expect(desk.status).toContainText('No test run is left');
  await desk.saved();
  await desk.page.reload();
  await expect(listedRuns(desk)).toHaveText(gains);
  await desk.press(/^Go back to test run 1/);
  await inspect(desk, 'three test runs');
  await desk.press(/^Watch test run 1 again/);
  await expect(desk.status).toContainText('A private test');
  await desk.press('Lock in');

  // On the phone nothing that a move needs is off the screen, and Rotate turns the stamp where it is.
  await phone.button(/^R-pentomino/).tap();
  await phone.tap([43, 27]);
  await phone.button('Rotate').tap();
  await phone.button(/^Test run/).tap();
  await expect(listedRuns(phone)).toHaveCount(1);
  const needed = [phone.canvas, phone.page.getByRole('timer'), phone.button(/^R-pentomino/)];
  for (const part of [...needed, listedRuns(phone), phone.button('Lock in')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await phone.page.evaluate('scrollY')).toBe(0);
  await phone.button('Lock in').tap();

  for (let round = 3; round <= 6; round++) {
    await whileTimePasses(site, desk.page.getByText(`Round ${round}/6`));
    await expect(desk.button('Test run 3 left')).toBeVisible();
    for (const { page } of [desk, phone]) {
      await expect(page.getByText(`Round ${round}/6`)).toBeVisible();
      await page.keyboard.press('l');
    }
  }
  await whileTimePasses(site, phone.result.getByRole('group', { name: 'Ratings' }));
  const { rounds } = (await site.request(`api/rooms/${room}/replay`)).body;
  expect(rounds[1].placements).toEqual({
    blue: stampAt(places[0]),
    orange: centredOn(rotated(mirrored(STAMP, 3)), [43, 27]),
  });
});

test('a wake follows the pointer and turns with its stamp, and an opening’s test runs are free', async ({
  site,
  arrive,
}) => {
  const settings = { ...CAMPAIGN, generations: 12 };
  const { player } = await seatedAgainstClient(site, arrive, { ...settings, testRuns: 3 });
  const wakeOf = (blue) =>
    referenceDuel(settings, { blue }).territory.map((row) => row.slice(0, 22));
  await player.press(/^R-pentomino/);
  await player.hover([10, 16]);
  await expect.poll(() => hatched(player)).toEqual(wakeOf(stampAt([10, 16])));
  await player.page.keyboard.press('r');
  const turned = centredOn(rotated(STAMP), [10, 16]);
  await expect.poll(() => hatched(player)).toEqual(wakeOf(turned));
  await player.paste('x = 3, y = 2\n3o$bo!');
  const pasted = centredOn(
    [
      [0, 0],
      [1, 0],
      [2, 0],
      [1, 1],
    ],
    [10, 16],
  );
  await expect.poll(() => hatched(player)).toEqual(wakeOf(pasted));

  for (const y of [3, 9, 15, 21]) {
    await player.click([10, y]);
    await player.page.keyboard.press('t');
    await player.press('Stop test');
    await expect(player.status).toContainText('This draft gives');
  }
  await expect(listedRuns(player)).toHaveCount(3);
});

test('the last opening comes back mirrored in one press, and one saved by name does too', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive, { testRuns: 3 });
  const { page } = player;
  await player.typeCells(stampAt([5, 5]));
  await player.press('Openings');
  await page.getByLabel('Name', { exact: true }).fill('<b>Corner');
  await player.press('Save this opening');
  await player.lockIn(LIVELY.blue);

  const room = await site.createRoom({ testRuns: 3 });
  const draft = async () => (await site.storedRoom(room)).drafts.orange.cells;
  await page.goto(site.urlOf(room));
  await player.press('Play as orange');
  await player.press('Last opening');
  await expect.poll(draft).toEqual(mirrored([...stampAt([5, 5]), ...LIVELY.blue], 48));
  await player.press('Openings');
  await inspect(player, 'openings');
  await player.press('<b>Corner');
  await expect.poll(draft).toEqual(mirrored(stampAt([5, 5]), 48));
  await player.press('Openings');
  await player.press('Delete <b>Corner');
  await expect(player.button('<b>Corner')).toBeHidden();
});
