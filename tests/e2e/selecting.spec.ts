import { expect, seatedAgainstClient, test } from './fixtures.ts';
import { GLIDER, openPlane, openSolo } from './solo-page.ts';

test('two gliders are made to collide by selecting, copying and rotating', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await user.typeCells(GLIDER);
  await user.press('Select');
  await user.drag([0, 0], [2, 2]);
  await user.identifies(
    'A spaceship of period 4, going south-east at c/4. Its apgcode is xq4_153.',
  );
  await user.press('Copy');
  await expect(user.status).toHaveText('Copied as RLE.');
  expect(await user.page.evaluate(() => navigator.clipboard.readText())).toBe(
    'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  );
  await user.press('Paste');
  await expect(user.status).toContainText('should go');
  await user.click([6, 1]);
  await expect(user.live).toHaveText('10');
  await user.drag([5, 0], [7, 2]);
  await user.press('Rotate');
  await user.press('Rotate');
  await user.drag([6, 1], [7, 7]);
  await user.sees([
    '.A.......',
    '..A......',
    'AAA......',
    '.........',
    '.........',
    '.........',
    '......AAA',
    '......A..',
    '.......A.',
  ]);
  await user.goTo('100');
  await expect(user.status).toHaveText(/Everything has died/);
});

test('a selection is made, moved, flipped, filled and deleted by keys alone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 5, height: 3 });
  await user.typeCells('2,1 3,1 2,2');
  const keys = async (text) => {
    for (const key of text.split(' ')) await user.page.keyboard.press(key);
  };
  await user.sees(['.....', '..AA.', '..A..']);
  await keys('s b Enter ArrowRight ArrowDown Enter f');
  await user.sees(['.....', '..AA.', '...A.']);
  await keys('Enter ArrowDown ArrowRight ArrowUp Enter');
  await user.sees(['...AA', '....A', '.....']);
  await keys('i');
  await user.sees(['...AA', '...AA', '.....']);
  await keys('Delete');
  await expect(user.live).toHaveText('0');
});

test('by touch, two taps select and two more move; and no cell is lost off a grid', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, (url) => arrive(url, { hasTouch: true }), {
    width: 5,
    height: 3,
  });
  await user.typeCells('0,0 1,0');
  await user.press('Select');
  for (const cell of [
    [0, 0],
    [1, 0],
    [0, 0],
    [4, 1],
  ])
    await user.tap(cell);
  await expect(user.status).toHaveText('That would put cells off the grid.');
  for (const cell of [
    [0, 0],
    [3, 2],
  ])
    await user.tap(cell);
  await user.sees(['.....', '.....', '...AA']);
});

test('a match has the same selection tools, held to its rules', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.typeCells('1,1 2,1 3,1 1,0');
  await player.press('Select');
  for (const cell of [
    [1, 0],
    [3, 2],
  ])
    await player.click(cell);
  await player.press('Rotate');
  await player.sees(['..AA.', '..A..', '..A..']);
  for (const cell of [
    [2, 1],
    [40, 1],
  ])
    await player.click(cell);
  await expect(player.status).toHaveClass(/warning/);
  await player.press('Cut');
  await expect(player.budget).toContainText('36 of');
  await player.press('Paste');
  await expect(player.page.getByText('Your pattern.')).toBeVisible();
  await player.click([1, 1]);
  await player.sees(['AA...', 'A....', 'A....']);
});

test('a library pattern floats over a drawing, and can be turned, added or opened alone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 7, height: 3 });
  await user.click([0, 0]);
  await expect(user.live).toHaveText('1');
  await user.pick(/^Glider.*speed c\/4/);
  await user.press('Flip');
  await user.click([4, 1]);
  await user.sees(['A...A..', '...A...', '...AAA.']);
  await expect(user.grid).toHaveText('7×3, B3/S23');
  await user.pick(/^Blinker/);
  await user.press('Open it alone');
  await expect(user.grid).toHaveText('Endless plane, B3/S23');
  await user.press('Drawings');
  await user.page.getByLabel('Name of the one in view').fill('<b>Mine');
  await user.press(/^My drawing/);
  await expect(user.live).toHaveText('6');
  await user.press('Drawings');
  await user.press(/^<b>Mine/);
  await expect(user.live).toHaveText('3');
});

test('all that is cut is pasted back into the same drawing, on the same grid', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 5, height: 3 });
  await user.typeCells('0,0 1,0 2,0');
  await expect(user.live).toHaveText('3');
  await user.page.keyboard.press('Control+A');
  await user.press('Cut');
  await expect(user.live).toHaveText('0');
  await user.paste('x = 3, y = 1, rule = B3/S23\r\n3o!\r\n');
  await expect(user.status).toContainText('should go');
  await user.click([3, 2]);
  await user.sees(['.....', '.....', '..AAA']);
});

test('a library pattern floats over an empty grid whose rule was chosen', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 1, y = 1, rule = B36/S23:T9,9\no!');
  await expect(user.live).toHaveText('1');
  await user.press('Clear');
  await user.pick(/^Blinker/);
  await expect(user.status).toContainText('should go');
  await user.click([4, 4]);
  await expect(user.live).toHaveText('3');
  await expect(user.grid).toHaveText('9×9 torus, B36/S23');
});
