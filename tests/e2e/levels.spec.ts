import { LIVELY } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

const WITHOUT_WEBASSEMBLY = { prepare: (page) => page.addInitScript('delete window.WebAssembly') };

test('any of eight levels can be played from home, or seated in a room', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  const { page } = player;
  const level = page.getByRole('combobox', { name: 'The computer’s level' });
  await player.unfold();
  await expect(level.getByRole('option')).toHaveCount(8);
  await level.selectOption('Level 5');
  await player.press('Play the computer');
  await expect(page.getByTestId('player-orange')).toContainText('Level 5 bot');

  await page.goto(site.root);
  await expect(page.getByText('Level 5, in a Campaign')).toBeVisible();
  await player.press('Play a friend');
  await expect(player.budget).toBeVisible();
  await level.selectOption('Level 3');
  await player.press('Seat a bot');
  await expect(page.getByTestId('player-orange')).toContainText('Level 3 bot');
});

test('without WebAssembly a match still plays, and the page says what is missing', async ({
  site,
  arrive,
}) => {
  const settings = { generations: 20 };
  const { player, rival } = await seatedAgainstClient(site, arrive, settings, WITHOUT_WEBASSEMBLY);
  const { page } = player;
  await player.typeCells(LIVELY.blue);
  await player.press('Test run');
  await expect(player.status).toContainText('A test run needs WebAssembly');
  await player.press('Show the next births and deaths');
  await expect(player.status).toContainText('Looking ahead needs WebAssembly');
  await player.press('Lock in');
  await rival.place(LIVELY.orange, true);
  await whileTimePasses(site, player.result);
  await player.sees(referenceDuel(rival.view.settings, LIVELY, SEED).boards.at(-1));
  await expect(page.getByText('The replay needs WebAssembly')).toBeVisible();

  await page.goto(site.root);
  await expect(page.getByText('WebAssembly is turned off in this browser')).toBeVisible();
  await player.press('How to play');
  await expect(page.getByRole('dialog')).toContainText('Each enemy beside a cell');
  for (const [path, subject] of [
    ['solo', 'Solo mode'],
    ['replay', 'A replay'],
  ]) {
    await page.goto(site.root + path);
    await expect(page.getByText(`${subject} needs WebAssembly`)).toBeVisible();
  }
});
