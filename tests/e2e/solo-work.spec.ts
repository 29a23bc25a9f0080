// Nothing of one's own is lost or changed unasked.
import { expect, test } from './fixtures.ts';
import { Person } from './person.ts';
import { atSolo, chooseGrid, openPlane, openSolo } from './solo-page.ts';

const R_PENTOMINO = '(21,20) (22,20) (20,21) (21,21) (21,22)';

test('Undo brings back the generation, after a clear, a resize or a click', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 80, height: 60 });
  await user.typeCells(R_PENTOMINO);
  await user.goTo('100');
  await expect(user.generation).toHaveText('100');
  const live = await user.live.textContent();
  for (const change of [
    () => user.press('Clear'),
    () => user.press('Grid and rule').then(() => chooseGrid(user, { width: 90, height: 60 })),
    () => user.click([70, 50]),
  ]) {
    await change();
    await expect(user.generation).toHaveText('0');
    await user.press('Undo');
    await expect(user.generation).toHaveText('100');
    await expect(user.live).toHaveText(live);
  }
});

test('a reload in mid-run, and Home then Back, keep the generation', async ({ site, arrive }) => {
  const user = await openPlane(site, arrive);
  await user.typeCells(R_PENTOMINO);
  const generation = async () => Number(await user.generation.textContent());
  for (const leave of [
    () => user.page.reload(),
    () =>
      user.page
        .getByRole('link', { name: /P2life/ })
        .click()
        .then(() => user.page.goBack()),
  ]) {
    const before = await generation();
    await user.press('Run');
    await expect.poll(generation).toBeGreaterThan(before + 3);
    await leave();
    await expect.poll(generation).toBeGreaterThan(before + 3);
    await expect(user.button('Run')).toBeVisible();
  }
});

test('neither a link opened in another tab nor drawing there overwrites anything', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  await user.typeCells('1,1 2,1');
  await user.press('Export');
  const link = await user.page.getByLabel('Share link').inputValue();
  await user.press('Close');
  await user.click([5, 5]);
  await expect(user.live).toHaveText('3');
  await user.saved();
  const other = atSolo(new Person(await user.page.context().newPage()));
  await other.page.goto(`${site.root}solo`);
  await other.typeCells('7,7 8,7 9,7');
  await expect(other.live).toHaveText('6');
  await other.page.goto(link);
  await expect(other.live).toHaveText('2');
  await other.saved();

  await user.click([6, 6]);
  await expect(user.live).toHaveText('4');
  await user.saved();
  await user.page.reload();
  await expect(user.live).toHaveText('4');
  await user.press('Drawings');
  await expect(user.page.getByLabel('Name of the one in view')).toHaveValue('My drawing');
  await user.press(/^My drawing \(copy\)/);
  await expect(user.live).toHaveText('6');
});

test('on a grid, meeting the edge is said, with an offer of room', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive, { width: 48, height: 40 });
  await user.typeCells(R_PENTOMINO);
  await user.goTo('200');
  await expect(user.page.getByRole('region', { name: 'The edge' })).toContainText(
    /reached the edge at generation \d\d/,
  );
  await expect(user.generation).toHaveText('200');
  await user.press('Run it on the endless plane');
  await expect(user.grid).toHaveText('Endless plane, B3/S23');
  await user.goTo('1103');
  await expect(user.live).toHaveText('116');
});

test('a resize moves no cell unless it is asked to centre them', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive, { width: 10, height: 8 });
  await user.typeCells('9,6');
  await user.press('Grid and rule');
  await chooseGrid(user, { width: 3, height: 3 });
  await expect(user.page.getByRole('dialog')).toContainText('would lose 1 cell');
  await user.press('Cancel');
  await user.page.getByLabel('Centre the drawing').check();
  await user.press('Use this grid');
  await user.sees(['...', '.A.', '...']);
});

test('stray text replaces nothing, and lists and links are taken as meant, even at the first dialog', async ({
  site,
  arrive,
}) => {
  const user = atSolo(await arrive(`${site.root}solo`));
  await user.page.getByLabel('Width').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '2 4\n0 0');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await user.sees(['A...', '....']);
  for (const text of ['3,4', '...']) {
    await user.paste(text);
    await expect(user.status).toHaveText('That text has no live cell, so nothing was changed.');
  }
  await user.paste('(3,1)\n(2,0)');
  await user.typeCells('[(1,1),(0,1)]');
  await user.sees(['A.A.', 'AA.A']);
  await user.press('Export');
  const link = await user.page.getByLabel('Share link').inputValue();
  await user.press('Close');
  await user.press('Clear');
  await user.paste(`Look: ${link}`);
  await user.sees(['A.A.', 'AA.A']);
});

test('a generation is the same each time, and a run stops at the death', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 60, height: 60 });
  await user.typeCells('5,5 6,5 5,6 6,6');
  for (let times = 0; times < 2; times++) {
    await user.goTo('100');
    await expect(user.generation).toHaveText('100');
    await user.press('Reset');
    await expect(user.generation).toHaveText('0');
  }
  await user.page.getByLabel('Speed').fill('9');
  for (const grid of [':P60,60', '']) {
    await user.paste(`x = 8, y = 3, rule = B3/S23${grid}\n6bo$2o$bo3b3o!`);
    if (!grid) await user.press('Open it alone');
    await expect(user.generation).toHaveText('0');
    await expect(user.live).toHaveText('7');
    await user.goTo('5000');
    await expect(user.generation).toHaveText('130');
    await user.goTo('20');
    await expect(user.generation).toHaveText('20');
    await user.press('Run');
    await expect(user.status).toHaveText('Everything has died, at generation 130.');
    await expect(user.generation).toHaveText('130');
  }
});

test('an unchanged grid, an abandoned soup and a blank rule change nothing', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 4096, height: 4096 });
  const { page } = user;
  await user.typeCells('5,5 6,5 7,5');
  await user.press('Step');
  await expect(user.generation).toHaveText('1');
  await user.press('Soup');
  await user.button('Fill the grid').evaluate((button) => {
    button.click();
    button.closest('dialog').dispatchEvent(new Event('cancel'));
  });
  await user.press('Grid and rule');
  await page.getByRole('combobox').selectOption('');
  await page.getByLabel('Births and survivals').fill('');
  await user.press('Use this grid');
  await expect(page.getByRole('alert')).toHaveText('Type a rule, such as B36/S23.');
  await page.getByLabel('Births and survivals').fill('B3/S23');
  await expect(page.getByRole('alert')).toBeHidden();
  await user.press('Use this grid');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(user.generation).toHaveText('1');
  await expect(user.live).toHaveText('3');
});

test('from afar, a soup is shaded by its density', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive, { width: 4096, height: 4096 });
  const meanRed = () =>
    user.canvas.evaluate((canvas) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2, canvas.height / 2, 50, 50);
      return data.filter((_, at) => at % 4 === 0).reduce((sum, red) => sum + red) / 2500;
    });
  const reds = [];
  for (const [percent, live] of [
    [100, /^16,/],
    [20, /^3,/],
    [1, /^16\d,/],
  ]) {
    await user.press('Soup');
    await user.page.getByLabel('Density in percent').fill(String(percent));
    await user.press('Fill the grid');
    await expect(user.live).toHaveText(live);
    await user.pointOf([0, 0]);
    reds.push(await meanRed());
  }
  const [solid, fifth, sparse] = reds;
  expect((sparse - fifth) / (sparse - solid)).toBeGreaterThan(0.1);
  expect((sparse - fifth) / (sparse - solid)).toBeLessThan(0.35);
});
