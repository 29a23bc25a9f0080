import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { GLIDER, openPlane, openSolo } from './solo-page.ts';

test('library patterns open on the plane, and end on their true numbers', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 48, height: 32 });
  for (const [name, generation, shown, live] of [
    [/^Acorn/, '5206', '5,206', '633'],
    [/^R-pentomino/, '1,103', '1,103', '116'],
    [/^Gosper/, '1e6', '1,000,000', '166,713'],
  ]) {
    await user.pick(name);
    await expect(user.grid).toHaveText('Endless plane, B3/S23');
    await user.goTo(generation);
    await expect(user.generation).toHaveText(shown);
    await expect(user.live).toHaveText(live);
    await user.press('Drawings');
    await user.press('New drawing');
    await expect(user.live).toHaveText('0');
  }
});

test('steps of 2^k go on and back, and a followed glider is drawn and edited past 2^53', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.typeCells(GLIDER);
  for (let times = 0; times < 3; times++) await user.press('Longer steps');
  await user.press('Step');
  await user.sees(['.....', '.....', '...A.', '....A', '..AAA']);
  await user.page.getByLabel('Follow').check();
  await user.goTo('2^70');
  await user.press('Step back');
  await expect(user.generation).toHaveText((2n ** 70n - 8n).toLocaleString('en'));
  await user.hover([0, 0]);
  await expect(user.page.locator('.pointed')).toHaveText(/^\(2951479051793528258\d\d,/);
  await user.click([9, 9]);
  await expect(user.live).toHaveText('6');
  await user.identifies('It settles after 1 generation. What is left is a glider.');
});

test('a macrocell of trillions of cells opens, is stored and is saved, but not as plaintext', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  const levels = Array.from({ length: 30 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`);
  await user.paste(['[M2]', '**$**$', ...levels].join('\n'));
  const cells = (4n ** 31n).toLocaleString('en');
  await expect(user.live).toHaveText(cells);
  await user.saved();
  await user.page.reload();
  await expect(user.live).toHaveText(cells);
  await user.identifies('A still life.');
  await user.press('Export');
  await user.page.getByLabel('Or a file').selectOption('plaintext');
  await user.press('Save file');
  await expect(user.page.getByRole('alert')).toContainText('Use macrocell.');
  await user.page.getByLabel('Or a file').selectOption('macrocell');
  const [file] = await Promise.all([user.page.waitForEvent('download'), user.press('Save file')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\[M2\].*\n33 30 30 30 30\n$/s);
});

test('Pause answers in the midst of a step that would never end', async ({ site, arrive }) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 3, y = 3, rule = B2/S\n2o$obo$bo!');
  await expect(user.live).toHaveText('5');
  await user.goTo('2^40');
  await expect(user.status).toContainText('Going to generation');
  await user.press('Pause');
  await user.press('Step');
  await expect(user.generation).toHaveText('1');
});

test('a long step names the very generation at which a pattern died or came to rest', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 8, y = 3\n6bo$2o$bo3b3o!');
  for (let times = 0; times < 8; times++) await user.press('Longer steps');
  await user.press('Select');
  await user.press('Run');
  await expect(user.status).toHaveText('Everything has died, at generation 130.');
  await user.press('Clear');
  await user.typeCells('0,0 1,0 2,0 3,0');
  await user.press('Run');
  await expect(user.status).toHaveText('Nothing changes after generation 2.');
});
