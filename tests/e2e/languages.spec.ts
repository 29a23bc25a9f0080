import { gzipSync } from 'node:zlib';
import { pentominoAt } from '../support/openings.ts';
import { APP, expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';
import { wordsIn } from './words.ts';

const languageOf = ({ page }) => page.locator('html');

/** Types as a Chinese keyboard does. */
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

async function changeLanguage(person, name, code) {
  await person.press('Menu');
  await person.page.getByText(person.say('Language')).click();
  await expect(person.page.getByRole('dialog')).toContainText(person.say('model-translated'));
  await person.page.getByRole('button', { name }).click();
  await expect(languageOf(person)).toHaveAttribute('lang', code);
  person.say = wordsIn(code);
}

test('a French teacher’s arena runs to its podium, with one pupil in Chinese', async ({
  site,
  arrive,
}) => {
  const shows = (locator) => whileTimePasses(site, locator);
  const teacher = await arrive(site.root, { locale: 'fr-FR' });
  const { page, say } = teacher;
  await teacher.press(/^Host an arena/);
  await teacher.press('Match settings');
  await page.getByLabel(say('Rounds')).fill('1');
  await page.getByLabel(say('Seconds to place')).fill('900');
  await teacher.press('Use these settings');
  await page.getByLabel(say('Minutes')).fill('200');
  await teacher.press('Open the arena');
  await shows(page.getByTestId('code'));
  const code = await page.getByTestId('code').textContent();

  const enter = async (locale, typedCode, name) => {
    const pupil = await arrive(site.root, { ...PHONE, locale });
    await pupil.page.getByLabel(pupil.say('Got a code?')).fill(typedCode);
    await pupil.press('Join');
    await shows(pupil.button('Join the arena'));
    await pupil.page.getByLabel(pupil.say('Your name')).fill(name);
    await pupil.press('Join the arena');
    return pupil;
  };
  const chinese = await enter('zh-CN', fullWidth(code), '小明');
  const french = await enter('fr-CA', code, 'Gros connard');
  await expect(french.page.getByRole('alert')).toHaveText(say('That name is not allowed'));
  await french.page.getByLabel(say('Your name')).fill('Zoé');
  await french.press('Join the arena');
  await shows(teacher.button(/Zoé/));
  await teacher.press('Start');

  for (const [pupil, rows] of [
    [chinese, [6, 22]],
    [french, [14]],
  ]) {
    await shows(pupil.budget);
    const isBlue = (await pupil.page.getByTestId('player-blue').textContent()).includes(
      pupil === chinese ? '小明' : 'Zoé',
    );
    const cells = rows
      .flatMap((y) => pentominoAt(isBlue ? 15 : 30, y))
      .map((cell) => `(${cell})`)
      .join(' ');
    await pupil.typeCells(pupil === chinese ? fullWidth(cells) : cells);
  }
  await expect(chinese.button('Lock in')).toHaveText('锁定');
  await expect(french.button('Lock in')).toHaveText('Valider');
  await teacher.press('End');
  await teacher.press('End it');
  for (const pupil of [chinese, french]) await pupil.press('Lock in');
  for (const person of [teacher, chinese, french])
    await shows(person.page.getByRole('list', { name: person.say('Podium') }));
  await expect(page.locator('[data-place="1"]')).toContainText('小明');
  await inspect(teacher, 'fr podium');
  await inspect(chinese, 'zh podium');
});

test('the menu changes the language without losing a draft, and the choice lasts', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive, { seconds: 900 });
  await player.typeCells('5,5 6,5 7,5');
  await changeLanguage(player, 'Deutsch', 'de');
  await expect(player.budget).toContainText('33');
  await expect(player.page).toHaveURL(site.urlOf(room));
  await player.press('Type cells');
  await player.page.getByLabel(player.say('Cells, as (x,y)')).fill('40,5');
  await player.press('Add cells');
  await expect(player.page.getByRole('alert')).toContainText('Heimzone');

  await player.page.goto(site.root);
  await expect(languageOf(player)).toHaveAttribute('lang', 'de');
  await player.page.goto(`${site.root}puzzles?lang=es`);
  await expect(player.page.getByRole('heading', { level: 1 })).toHaveText('Problemas');
  await expect(player.page).toHaveURL(`${site.root}puzzles`);
});

test('the app opens offline in the language that was last chosen, and says why it cannot change', async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root, APP);
  await user.isApp();
  await changeLanguage(user, 'Français', 'fr');
  await expect
    .poll(() =>
      user.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.scriptURL),
    )
    .toContain('lang=fr');
  await site.halt();
  await user.page.reload();
  await user.goByMenu('Puzzles');
  await expect(user.page.getByRole('heading', { level: 1 })).toHaveText('Problèmes');
  await user.press('Menu');
  await user.page.getByText(user.say('Language')).click();
  await user.page.getByRole('button', { name: 'English' }).click();
  await expect(user.page.getByRole('dialog').getByRole('alert')).toHaveText(
    user.say('The server cannot be reached'),
  );
});

for (const locale of ['en', 'es', 'fr', 'de', 'zh']) {
  test(`a first visit in ${locale} loads under 100 KB of JavaScript`, async ({ site, arrive }) => {
    const scripts = [];
    const prepare = (page) =>
      page.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.body()),
      );
    const visitor = await arrive(site.root, { locale, prepare });
    await expect(visitor.button('Play the computer')).toBeVisible();
    await visitor.page.waitForLoadState('networkidle');
    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
  });
}
