import { strFromU8, unzipSync } from 'fflate';
import { makeShareFragment } from '../../shared/formats/share.ts';
import { parsePattern } from '../../shared/formats/read.ts';
import { expect, test } from './fixtures.ts';
import { inspectBoth } from './inspect.ts';
import { downloaded } from './lab-page.ts';
import { Person } from './person.ts';
import { atSolo, GLIDER, openPlane, openSolo } from './solo-page.ts';

const nameOf = (user) => user.page.getByTestId('drawing-name');

async function rename(user, name) {
  await user.press('Drawings');
  await user.page.getByLabel('Name of the one in view').fill(name);
  await user.press('Close');
}

async function inDrawings(user, button) {
  await user.press('Drawings');
  await user.press(button);
}

async function tabBeside({ page }, url) {
  const tab = atSolo(new Person(await page.context().newPage()));
  await tab.page.goto(url);
  return tab;
}

test('clearing and picking a pattern in a second tab leaves the first tab’s drawing whole', async ({
  site,
  arrive,
}) => {
  const first = await openSolo(site, arrive);
  await first.typeCells(GLIDER);
  await rename(first, 'Homework');
  await first.saved();
  const second = await tabBeside(first, `${site.root}solo`);
  await expect(second.status).toContainText('Another tab has this drawing');
  await second.press('Clear');
  await expect(nameOf(second)).toHaveText('Homework (copy)');
  await second.pick(/^Acorn/);
  await second.press('Open it alone');
  await second.press('Drawings');
  await second.press('Delete Homework');
  await expect(second.page.getByRole('alert')).toContainText('open in another tab');
  await first.page.reload();
  await expect(nameOf(first)).toHaveText('Homework');
  await expect(first.live).toHaveText('5');
});

test('undo stays within its drawing; a deleted one can be brought back, and all can be downloaded', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  await user.page.setViewportSize({ width: 1366, height: 768 });
  await user.typeCells(GLIDER);
  await rename(user, 'Gun v1.25');
  await inDrawings(user, 'New drawing');
  await expect(user.button('Undo')).toBeDisabled();
  await user.typeCells('(0,0) (1,0)');
  await inDrawings(user, /^Gun v1.25/);
  for (let count = 0; count < 4; count++) await user.page.keyboard.press('Control+z');
  await expect(user.button('Undo')).toBeDisabled();
  for (let count = 0; count < 4; count++) await user.page.keyboard.press('Control+y');
  await expect(user.live).toHaveText('5');
  await expect(nameOf(user)).toHaveText('Gun v1.25');

  await inDrawings(user, 'Delete My drawing');
  await user.page.getByText('Deleted in the last 30 days: 1').click();
  await inspectBoth(user, 'drawings');
  await user.press('Bring back My drawing');
  await expect(user.button(/^My drawing/)).toBeVisible();
  const files = unzipSync((await downloaded(user, 'Download all')).bytes);
  expect(Object.keys(files).sort()).toEqual(['Gun v1.25.rle', 'My drawing.rle']);
  expect(strFromU8(files['My drawing.rle'])).toBe(
    '#N My drawing\nx = 12, y = 9, rule = B3/S23:P12,9\n2o!\n',
  );
  await user.press('Close');

  await user.press('Export');
  expect((await downloaded(user, 'Save file')).name).toBe('Gun v1.25.rle');
  const friend = await arrive(await user.page.getByLabel('Share link').inputValue());
  await expect(nameOf(friend)).toHaveText('Gun v1.25');
});

test('a generation outlives a link, a dialog during the catching up, and closing the tab', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.pick(/^Acorn/);
  await user.goTo('5206');
  await expect(user.live).toHaveText('633');
  await user.page.goto('about:blank');
  await user.page.goto(`${site.root}solo${await makeShareFragment(parsePattern('3o!'))}`);
  await expect(user.live).toHaveText('3');
  await inDrawings(user, /^Acorn/);
  await user.page.reload();
  await user.press('Export');
  await user.press('Close');
  await expect(user.generation).toHaveText('5,206');

  await user.press('Run');
  await expect(user.generation).toHaveText(/5,21\d/);
  await user.page.goto('about:blank');
  const next = await tabBeside(user, `${site.root}solo`);
  await expect(next.generation).toHaveText(/5,2[1-9]\d/);
});

test('edits that a closed tab never got to store are made on the next visit', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  await user.saved();
  // From here on the worker hears nothing, as if the tab were closed before it could answer.
  await user.page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  for (const cell of [
    [2, 2],
    [5, 5],
  ])
    await user.click(cell);
  await user.page.goto('about:blank');
  await expect((await tabBeside(user, `${site.root}solo`)).live).toHaveText('2');
});

test('a selection floats: it disturbs nothing that it turns or passes over, and steps by itself', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  const rows = (...marked) =>
    Array.from({ length: 9 }, (_, y) => marked[y]?.padEnd(12, '.') ?? '.'.repeat(12));
  await user.typeCells('(2,4) (3,4) (4,4) (5,4) (6,4) (4,2)');
  await user.press('Select');
  await user.drag([2, 4], [6, 4]);
  for (const live of ['5', '6']) {
    await user.press('Rotate');
    await expect(user.live).toHaveText(live);
  }
  await user.drag([3, 4], [3, 2]);
  await user.drag([3, 2], [3, 6]);
  await user.sees(rows('', '', '....A', '', '', '', '..AAAAA'));
  await user.press('Step the selection');
  await user.sees(rows('', '', '....A', '', '', '...AAA', '...AAA', '...AAA'));
  await inspectBoth(user, 'selection');
  const { x, y } = await user.pointOf([10, 1]);
  await user.page.mouse.click(x, y, { button: 'right' });
  await expect(user.button('Rotate')).toBeDisabled();
  await expect(user.live).toHaveText('10');
});

test('a stamp, a list, the library and a fill each do only what was asked', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 10, height: 10 });
  await rename(user, 'Ten');
  await user.pick(/^Tub/);
  await expect(user.status).toContainText('Press where Tub should go');
  const { x, y } = await user.pointOf([4, 4]);
  await user.page.mouse.dblclick(x, y, { delay: 60 });
  await user.saved();
  await expect(user.live).toHaveText('4');
  await expect(user.grid).toContainText('10×10');

  await user.press('Import');
  await user.page.getByLabel('Or paste its text').fill('(-100,50) (-99,50)');
  await user.press('Import text');
  await expect(user.live).toHaveText('2');
  await user.press('Export');
  await user.page.getByLabel('Or a file').selectOption('course');
  await expect(user.page.getByRole('dialog')).toContainText(
    /leaves out the endless plane.*the position/,
  );
  await user.page.getByLabel('Or a file').selectOption('life106');
  expect(String((await downloaded(user, 'Save file')).bytes)).toContain('-100 50');
  await user.press('Close');
  await inDrawings(user, /^Ten/);
  await expect(user.live).toHaveText('4');

  await user.press('Grid and rule');
  await user.page.getByRole('combobox').selectOption('P2life');
  await user.press('Use this grid');
  for (const tool of ['Draw orange', 'Select']) await user.press(tool);
  await user.drag([0, 8], [2, 9]);
  await user.press('Fill');
  await expect(user.page.getByTestId('live-orange')).toHaveText('6');
  await user.press('Export');
  await user.page.getByLabel('Or a file').selectOption('macrocell');
  await expect(user.page.getByRole('dialog')).toContainText(
    'Only RLE can hold cells of two sides.',
  );
});
