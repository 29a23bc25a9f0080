import { readFileSync } from 'node:fs';
import { pentominoAt } from '../support/openings.ts';
import { expect, PHONE, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

test('an arena runs from its door to its CSV, with a latecomer, a removal and a rename', async ({
  site,
  arrive,
}) => {
  const teacher = await arrive(site.root);
  const { page } = teacher;
  const shows = (locator) => whileTimePasses(site, locator);
  await teacher.press(/^Host an arena/);
  await page.getByLabel('Name', { exact: true }).fill('Class 9B');
  await teacher.press('Match settings');
  await page.getByLabel('Rounds', { exact: true }).fill('1');
  await page.getByLabel('Seconds to place').fill('900');
  await page.getByRole('dialog').getByLabel('Practice').check();
  await teacher.press('Use these settings');
  await page.getByLabel('Minutes').fill('200');
  await teacher.press('Open the arena');
  await shows(page.getByRole('img', { name: 'QR code' }));
  const code = await page.getByTestId('code').textContent();

  const enter = async (name, device) => {
    const pupil = await arrive(site.root, device);
    await pupil.page.getByLabel('Got a code?').fill(code);
    await pupil.press('Join');
    await shows(pupil.page.getByLabel('Your name'));
    await expect(pupil.page.getByRole('form', { name: 'Join' })).toContainText('Practice is on');
    await pupil.page.getByLabel('Your name').fill(name);
    await pupil.press('Join the arena');
    return pupil;
  };
  const ada = await enter('=Ada', PHONE);
  const bob = await enter('Sh1thead');
  await expect(bob.page.getByRole('alert')).toContainText('not allowed');
  await bob.page.getByLabel('Your name').fill('Teacher smells');
  await bob.press('Join the arena');
  await shows(teacher.button(/Teacher smells/));
  await teacher.press(/Teacher smells/);
  await page.getByLabel('New name').fill('Bob');
  await teacher.press('Rename');
  await shows(bob.page.getByText('You are in, as Bob'));
  await inspect(teacher, 'arena door');

  // From here on, nobody presses anything to get a match.
  await teacher.press('Start');
  for (const pupil of [ada, bob]) await shows(pupil.budget);
  const [cy, eve] = [await enter('Cy'), await enter('Eve')];
  for (const pupil of [cy, eve]) await shows(pupil.budget);
  const wall = page.getByRole('region', { name: 'Matches under way' });
  await shows(wall.getByRole('link', { name: /Eve/ }));
  await teacher.press(/Eve/);
  await teacher.press('Remove from the arena');
  await teacher.press('Remove for good');
  await shows(eve.page.getByText('The host has removed you'));

  const open = async (pupil, places) => {
    const isBlue = (await pupil.page.getByTestId('player-blue').textContent()).includes('you');
    await pupil.lockIn(places.flatMap((y) => pentominoAt(isBlue ? 15 : 30, y)));
  };
  await open(ada, [6, 22]);
  await open(bob, [14]);
  await shows(wall.getByRole('link', { name: /=Ada [1-9]\d/ }));
  await inspect(teacher, 'arena wall');

  await shows(ada.page.getByText('You are 1st of 3, with 2 points'));
  await inspect(ada, 'between matches');
  // Cy has been waiting, and so plays next, while Ada waits.
  await shows(cy.budget);
  await wall.getByRole('link', { name: /Cy/ }).click();
  await expect(teacher.status).toContainText('placing their cells in secret');
  await page.getByRole('link', { name: 'Arena' }).click();

  await teacher.press('End');
  await teacher.press('End it');
  await shows(page.getByText('Time is up'));
  await cy.press('Resign');
  await cy.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  for (const person of [teacher, ada, cy])
    await shows(person.page.getByRole('list', { name: 'Podium' }));
  await expect(page.locator('[data-place="1"]')).toContainText('=Ada');
  await inspect(teacher, 'podium');
  const topOf = async (name) => (await ada.page.getByRole('region', { name }).boundingBox()).y;
  expect(await topOf('Standings')).toBeLessThan(await topOf('Matches'));
  const saving = page.waitForEvent('download');
  await teacher.press('Download the results as CSV');
  expect(readFileSync(await (await saving).path(), 'utf8').split('\r\n')).toEqual([
    '\ufeffname,rank,points,matches,wins,draws,losses,margin',
    `"'=Ada",1,2,1,1,0,0,129`,
    '"Cy",2,2,2,1,0,1,0',
    '"Bob",3,2,2,1,0,1,-129',
    '',
  ]);

  await page.reload();
  const matches = page.getByRole('region', { name: 'Matches' });
  await shows(matches.getByRole('link', { name: /Removed player/ }));
  await matches.getByRole('link', { name: /Ada/ }).click();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
});
