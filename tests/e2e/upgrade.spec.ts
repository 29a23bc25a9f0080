import { expect, test } from './fixtures.ts';

test('a page left open across an outage or an upgrade carries on, though a file could not be loaded', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.root);
  const { page } = visitor;
  await expect(visitor.button('Play a friend')).toBeVisible();
  await page.context().setOffline(true);
  await visitor.press('How to play');
  await expect(page.getByRole('alert')).toContainText('Part of the page could not be loaded.');
  await page.context().setOffline(false);
  await Promise.all([page.waitForEvent('load'), visitor.press('Try again')]);
  await visitor.press('How to play');
  await visitor.press('Close');

  await site.halt();
  await site.boot();
  // What an old page meets after an upgrade: its own script has another name now, and its parts are not found.
  await page.evaluate(() =>
    document.querySelector('script[type=module]').setAttribute('src', './assets/index-old.js'),
  );
  await page.route('**/assets/SoloScreen-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.getByRole('link', { name: 'Solo Life' }).click();
  await expect(visitor.button('Use this grid')).toBeVisible();
});
