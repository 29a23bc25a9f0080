import { LIVELY } from '../support/openings.ts';
import { expect, MOVING, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

const COUNT_NOTES = `
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time); };
`;

test("the tab's title and a sound call the player back, and the mute is remembered", async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({ mode: 'campaign', generations: 10 });
  const host = await arrive(site.urlOf(room), {
    prepare: (page) => page.addInitScript(COUNT_NOTES),
  });
  const { page } = host;
  await host.press('Play as blue');
  await expect(page).toHaveTitle('Waiting for an opponent · P2life');
  expect(await page.evaluate('notes')).toBe(0);
  const rival = await site.seat(room, 'orange');
  await expect(page).toHaveTitle('● Orange has joined: place your cells · P2life');
  expect(await page.evaluate('notes')).toBeGreaterThan(0);

  await host.press('Mute');
  await page.reload();
  await expect(host.button('Turn the sound on')).toBeVisible();
  await host.lockIn(LIVELY.blue);
  await expect(page).toHaveTitle('Waiting for Orange · P2life');
  await rival.place(LIVELY.orange, true);
  await whileTimePasses(site, page.getByText('Round 2/6'));
  await expect(page).toHaveTitle('● Place your cells · P2life');
  expect(await page.evaluate('notes')).toBe(0);
});

test('a spectator goes full screen, with only the board, names, score and generation', async ({
  site,
  arrive,
}) => {
  const { room } = await site.revealMatch({}, LIVELY);
  const spectator = await arrive(site.urlOf(room));
  const { page } = spectator;
  await spectator.press('Full screen');
  await page.waitForFunction('document.fullscreenElement');
  await expect(page.getByRole('button')).toHaveAccessibleName('Leave full screen');
  await expect(spectator.generation).toBeHidden();
  for (const part of ['player-blue', 'score-orange', 'projector-bar'])
    await expect(page.getByTestId(part)).toBeVisible();
  await page.keyboard.press('?');
  await spectator.press('Close');
  await page.evaluate('document.exitFullscreen()');
  await expect(spectator.generation).toBeVisible();
});

test("a player's full screen ends when it is time to place", async ({ site, arrive }) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, { mode: 'campaign' });
  await player.lockIn(LIVELY.blue);
  await rival.place(LIVELY.orange, true);
  await player.press('Full screen');
  await player.page.waitForFunction('document.fullscreenElement');
  await whileTimePasses(site, player.budget);
  await expect.poll(() => player.page.evaluate('document.fullscreenElement === null')).toBe(true);
});

for (const colorScheme of ['light', 'dark']) {
  test(`in ${colorScheme} greyscale the sides differ, in their cells and in their territory`, async ({
    site,
    arrive,
  }) => {
    const placements = { blue: [[2, 2]], orange: [[40, 2]] };
    const { room } = await site.revealMatch({ generations: 1 }, placements);
    const spectator = await arrive(site.urlOf(room), { colorScheme });
    // How far the grey at a square's middle is from that at another spot in it.
    const contrasts = (spot) =>
      spectator.canvas.evaluate((canvas, spot) => {
        const [left, top, scale] = (canvas.dataset.camera ?? '0 0 0').split(' ').map(Number);
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.filter = 'grayscale(1)';
        copy.drawImage(canvas, 0, 0);
        const grey = (x, at) =>
          copy.getImageData(left + (x + at) * scale, top + (2 + at) * scale, 1, 1).data[0];
        return [2, 40].map((x) => Math.abs(grey(x, 0.5) - grey(x, spot)) > 25);
      }, spot);
    await expect.poll(() => contrasts(0.15)).toEqual([false, true]);
    await whileTimePasses(site, spectator.result);
    await expect.poll(() => contrasts(0.3)).toEqual([false, true]);
  });
}

test('under reduced motion the demonstration stands still', async ({ site, arrive }) => {
  const prepare = (page) => page.clock.install();
  const picturesOf = async (visitor) => {
    const { page, canvas } = visitor;
    await expect(canvas).toHaveAttribute('data-camera');
    await visitor.pauseClockIn(60_000);
    const pictures = new Set();
    for (let steps = 0; steps < 5; steps++) {
      await page.clock.runFor(1000);
      pictures.add(await canvas.evaluate((element) => element.toDataURL()));
    }
    return pictures.size;
  };
  expect(await picturesOf(await arrive(site.root, { prepare, reducedMotion: 'reduce' }))).toBe(1);
  expect(await picturesOf(await arrive(site.root, { prepare, ...MOVING }))).toBe(5);
});
