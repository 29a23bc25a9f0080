import { expect, PHONE, test } from './fixtures.ts';

test('over plain HTTP by another name, the invite is copied, and never said to be when it is not', async ({
  site,
  arrive,
}) => {
  const root = site.root.replace('127.0.0.1', 'life.test');
  const host = await arrive(root);
  const { page } = host;
  expect(await page.evaluate(() => [typeof navigator.clipboard, typeof crypto.randomUUID])).toEqual(
    ['undefined', 'undefined'],
  );
  await host.press('Play a friend');
  await host.press('Copy');
  await expect(host.button('Copied')).toBeVisible();
  await host.press('Type cells');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByLabel('Cells, as (x,y)')).toHaveValue(page.url());
  await host.press('Cancel');

  await page.evaluate(() => (document.execCommand = () => false));
  await host.press(/^Cop/);
  await expect(page.getByRole('alert')).toContainText('would not copy');
  await expect(host.button('Copied')).toBeHidden();
});

test("a host on localhost invites by the machine's network address", async ({ site, arrive }) => {
  // The test server listens on loopback alone, so its answer is stood in for.
  const prepare = (page) =>
    page.route('**/api/addresses', (route) =>
      route.fulfill({ json: { network: ['http://192.0.2.7:3000/'] } }),
    );
  const host = await arrive(site.root.replace('127.0.0.1', 'localhost'), { ...PHONE, prepare });
  await host.press('Play a friend');
  const dialog = host.page.getByRole('dialog');
  await expect(dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(dialog.getByLabel('Invite link')).toHaveValue(
    host.page.url().replace('localhost', '192.0.2.7'),
  );
});

test('an unknown room, a wrong code, a bad setting and a full room each say so and offer a way on', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.urlOf('nothing'));
  const { page } = visitor;
  await expect(page.getByRole('heading')).toHaveText('Room not found');
  await page.getByLabel('Got a code?').fill('AAAA AAAA');
  await visitor.press('Join');
  await expect(page.getByRole('alert')).toContainText('No room has that code.');
  await page.getByRole('link', { name: 'Start a new match' }).click();
  await visitor.unfold('Settings');
  await page.getByLabel('Cells to place').fill('900');
  await visitor.press('Create room');
  await expect(page.getByRole('alert')).toContainText('“Cells to place” must be at most 736');

  await page.goto(site.urlOf((await site.startMatch()).room));
  await expect(page.getByText('Both seats are taken, so you are watching.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Start your own match' })).toBeVisible();
});
