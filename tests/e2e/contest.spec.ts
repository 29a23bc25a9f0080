import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures.ts';
import { inspect, inspectOnPhone } from './inspect.ts';
import { asFile, atSchool, downloaded, example, Lab, QUICK_BOT } from './lab-page.ts';

async function openContest(site, arrive) {
  const host = await arrive(atSchool(site));
  await host.goByMenu('Bot lab');
  await host.press('Host a contest');
  await host.page.getByLabel('Name', { exact: true }).fill('Year 9');
  await host.press('Open the contest');
  const code = await host.page.getByTestId('code').textContent();
  const rows = host.page.getByRole('table').locator('tbody');
  const untilPlayed = (text) =>
    expect(host.page.getByTestId('progress')).toHaveText(text, { timeout: 150_000 });
  return { host, code, rows, untilPlayed };
}

test('a pupil improves the example and hands it in, and the host marks it beside two bad bots', async ({
  site,
  arrive,
}) => {
  test.slow();
  const { host, code, rows, untilPlayed } = await openContest(site, arrive);
  await inspect(host, 'contest empty');

  const fetched = [];
  const pupil = await arrive(atSchool(site), {
    prepare: (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  await pupil.page.getByLabel('Got a code?').fill(code);
  expect(fetched.filter((url) => /pyodide|sandbox|Lab|Contest|Editor/.test(url))).toEqual([]);
  expect(await pupil.page.evaluate('isSecureContext')).toBe(false);
  await pupil.press('Join');
  await pupil.page.getByRole('link', { name: 'Open the bot lab' }).click();
  const lab = new Lab(pupil);
  await pupil.page.getByLabel('The computer’s level').selectOption('Level 3');
  await lab.play();
  await expect(lab.result).toContainText('Level 3 bot wins');
  await lab.handIn('=Ada');
  await pupil.press('Done');
  const improved = `${example('thinker.py')}# </pre><img src=x>\n`;
  await lab.write(improved);
  await lab.play();
  await expect(lab.result).toContainText('stamper wins');
  await lab.handIn('=Ada');
  await expect(pupil.page.getByText('Handed in to Year 9, as =Ada.')).toBeVisible();
  await inspect(pupil, 'handed in');

  await site.as('Bo').post(`contests/${host.page.url().split('/').pop()}/entries`, {
    name: 'Bo',
    language: 'python',
    source: 'import p2life\np2life.play(lambda view: 1 / 0)',
  });
  await host.page
    .locator('input[type=file]')
    .setInputFiles([
      asFile('endless.js', 'export default () => new Promise(() => {});'),
      asFile('bot.cpp', ''),
    ]);
  await expect(host.page.getByRole('alert')).toContainText('bot.cpp is not a bot');
  await host.press('Close the contest');
  await expect(rows).toHaveCount(3);
  await pupil.press('Done');
  await lab.handIn('=Ada');
  await expect(pupil.page.getByRole('alert')).toContainText('The contest is closed');
  await pupil.page.goto(host.page.url());
  await expect(pupil.page.locator('pre')).toContainText('# </pre><img src=x>');
  await inspect(pupil, 'contest entry');
  await inspectOnPhone(pupil, 'contest entry');

  await host.press('Level 6');
  await host.page.getByLabel('Games against each').selectOption('2');
  await host.press('Mark: play 12 games');
  await untilPlayed('12 of 12 games played.');
  await expect(rows).toContainText([/=Ada75%/, /ZeroDivisionError/, /did not answer within 10 s/]);
  await inspect(host, 'contest marked');
  await inspectOnPhone(host, 'contest marked');
  expect((await downloaded(host, 'Marks as CSV')).bytes.toString().split('\r\n').slice(1)).toEqual([
    `"'=Ada",4,3,0,1,0,75,30,95,100,50,""`,
    '"Bo",4,0,0,0,4,0,0,49,0,0,"In round 1, at line 2, Bo failed: ZeroDivisionError: division by zero"',
    '"endless.js",4,0,0,0,4,0,0,49,0,0,"In round 1, endless.js did not answer within 10 s"',
    '',
  ]);
  const zip = unzipSync((await downloaded(host, 'Sources as zip')).bytes);
  expect([Object.keys(zip), strFromU8(zip['=Ada.py'])]).toEqual([
    ['=Ada.py', 'Bo.py', 'endless.js'],
    improved,
  ]);
  await host.press('=Ada');
  await expect(host.page.getByRole('dialog')).toContainText('more than a pass');
  await inspect(host, 'contest games');
  await inspectOnPhone(host, 'contest games');
});

test('all play all, each in a sandbox of its own; Stop and a reload lose no game; the final opens unspoilt', async ({
  site,
  arrive,
}) => {
  const { host, rows, untilPlayed } = await openContest(site, arrive);
  const bot = (name) =>
    asFile(
      `${name}.js`,
      `if ((self.author ??= '${name}') !== '${name}') throw new Error('shared');\n${QUICK_BOT}`,
    );
  const add = (...files) => host.page.locator('input[type=file]').setInputFiles(files);
  await add(...['a', 'b', 'c', 'd', 'e'].map(bot));
  await host.page.getByLabel('The bots play').selectOption('Each other');
  await host.page.getByLabel('Games against each').selectOption('50');
  await host.press('Mark: play 500 games');
  await untilPlayed(/^[1-9]/);
  await host.press('Stop');
  await expect(host.button(/^Mark: play/)).toBeVisible();
  await expect(host.page.locator('iframe')).toHaveCount(0);
  const played = parseInt(await host.page.getByTestId('progress').textContent());
  await host.page.reload();
  await untilPlayed(/ of 500 games/);
  expect(parseInt(await host.page.getByTestId('progress').textContent())).toBeGreaterThanOrEqual(
    played,
  );

  await host.page.getByLabel('Games against each').selectOption('2');
  await host.press(/^Mark: play/);
  await untilPlayed('20 of 20 games played.');
  await expect(rows.locator('td:last-child')).toHaveText(['0', '0', '0', '0', '0']);
  await add(bot('e'));
  await host.press('Mark: play 8 games');
  await host.press('Show the final');
  const bar = host.page.getByTestId('projector-bar');
  await expect(bar).toHaveText(/^Generation 0 of 180\s*Play$/);
  await inspect(host, 'contest final');
  await host.page.goBack();

  await host.press('Remove it now');
  await host.press('Remove it');
  await expect(host.page).toHaveTitle(/Bot lab/);
});
