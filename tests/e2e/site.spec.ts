import { Site } from '../support/site.ts';
import { test as base, expect, seatedAgainstClient } from './fixtures.ts';
import { inspect, inspectOnPhone } from './inspect.ts';

const SECRET = 'correct horse battery staple';

const test = base.extend({
  site: async ({}, use) => {
    const site = await Site.start({
      ownerSecret: SECRET,
      siteName: 'Hilltop Life Club',
      contact: 'club@example.org',
      about: 'We meet on Thursdays.\n<b>All are welcome.</b>',
      keepDays: 90,
    });
    await use(site);
    await site.stop();
  },
});

async function look(person, name) {
  await inspect(person, name);
  await inspectOnPhone(person, name);
}

test("/about has the owner's words as text, what is kept, and every bundled licence", async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.root);
  const { page } = visitor;
  await visitor.goByMenu('About and privacy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('About Hilltop Life Club');
  await expect(page.getByText('<b>All are welcome.</b>')).toBeVisible();
  await expect(page.getByRole('link', { name: 'club@' })).toHaveAttribute(
    'href',
    'mailto:club@example.org',
  );
  await expect(page.getByRole('region', { name: 'Matches' })).toContainText('For 90 days');
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('MPL-2.0pyodide');
  await look(visitor, 'about');
  await page.getByRole('link', { name: 'Read the notices' }).click();
  for (const name of ['preact', 'lucide-preact', 'codemirror', 'comlink', 'gifenc', 'commander'])
    await expect(page.locator('pre')).toContainText(new RegExp(`\\n${name} \\d.*\\n\\n.*\\w`));
});

test('a player reports a name, and the owner renames it and puts up a notice that the room shows', async ({
  site,
  arrive,
}) => {
  const prepare = (page) => page.clock.install();
  const { player, rival } = await seatedAgainstClient(site, arrive, {}, { prepare });
  await rival.send({ type: 'sit', name: 'Smelly Teacher' });
  await player.press('Menu');
  await player.press('Report a name');
  await player.page
    .getByRole('dialog')
    .getByRole('group', { name: 'Smelly Teacher' })
    .getByRole('button')
    .click();
  await expect(player.button('Reported')).toBeVisible();
  await look(player, 'report');
  await player.page.keyboard.press('Escape');

  const urls = [];
  const owner = await arrive(`${site.root}owner`, {
    prepare: (page) => page.on('request', (request) => urls.push(request.url())),
  });
  const { page } = owner;
  const tryWith = (secret) =>
    page
      .getByLabel('The owner’s secret')
      .fill(secret)
      .then(() => owner.press('Unlock'));
  await tryWith('a guess');
  await expect(page.getByRole('alert')).toHaveText('That is not the owner’s secret.');
  await look(owner, 'owner locked');
  await tryWith(SECRET);
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText('Open rooms1');
  await page.getByLabel('Part of a name').fill('smelly');
  await owner.press('Find');
  await expect(page.getByRole('link', { name: 'Smelly Teacher' })).toHaveCount(2);
  await look(owner, 'owner');
  await owner.button('Rename').first().click();
  await page.getByLabel('New name').fill('Player 7');
  await page.keyboard.press('Enter');
  await expect(page.getByText('“Smelly Teacher” is now “Player 7”.')).toBeVisible();
  await expect(player.page.getByRole('heading', { level: 1 })).toContainText('Player 7');

  await page
    .getByLabel('The notice')
    .fill('The server restarts at 18:00. <i>Your matches will carry on.</i>');
  await owner.press('Show');
  await expect(page.getByRole('alert')).toContainText('restarts at 18:00. <i>');
  await player.page.clock.fastForward(30_000);
  const notice = player.page.getByRole('alert').filter({ hasText: 'restarts' });
  await expect(notice).toBeVisible();
  await look(player, 'notice');
  await notice.getByRole('button').click();
  await player.page.reload();
  await expect(player.budget).toBeVisible();
  await expect(notice).toBeHidden();
  expect(urls.join()).not.toContain('horse');
});

base('with no secret, /owner says that it is off', async ({ site, arrive }) => {
  const { page } = await arrive(`${site.root}owner`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The owner’s page is off');
});
