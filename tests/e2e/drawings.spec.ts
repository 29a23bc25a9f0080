import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { Person } from './person.ts';
import { atSolo, openPlane, openSolo } from './solo-page.ts';

test('a file keeps its name, author and comments through an edit and a reload', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('#N Pair\n#O Somebody\n#C A remark.\nx = 2, y = 1\n2o!');
  await expect(user.live).toHaveText('2');
  await user.typeCells('2,0');
  await expect(user.live).toHaveText('3');
  await user.saved();
  await user.page.reload();
  await user.press('Export');
  const [file] = await Promise.all([user.page.waitForEvent('download'), user.press('Save file')]);
  expect(file.suggestedFilename()).toBe('Pair.rle');
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    '#N Pair\n#O Somebody\n#C A remark.\nx = 3, y = 1, rule = B3/S23\n3o!\n',
  );
});

test('another tab’s edit and name make a copy, which an undo in this one leaves alone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  await user.typeCells('1,1');
  await expect(user.live).toHaveText('1');
  await user.saved();
  const other = atSolo(new Person(await user.page.context().newPage()));
  await other.page.goto(`${site.root}solo`);
  await other.typeCells('5,5 6,5');
  await expect(other.live).toHaveText('3');
  await other.saved();
  await other.press('Drawings');
  await other.page.getByLabel('Name of the one in view').fill('Theirs');
  await other.press('Close');

  await user.press('Undo');
  await expect(user.live).toHaveText('0');
  await user.press('Drawings');
  await user.press(/^Theirs/);
  await expect(user.live).toHaveText('3');
  await expect(user.button('Undo')).toBeDisabled();
});
