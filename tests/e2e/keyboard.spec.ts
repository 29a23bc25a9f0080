import { LIVELY } from '../support/openings.ts';
import { expect, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

async function type({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function tabTo({ page }, locator) {
  await expect(locator).toBeVisible();
  for (
    let tabs = 0;
    tabs < 40 && !(await locator.evaluate((element) => element === document.activeElement));
    tabs++
  )
    await page.keyboard.press('Tab');
  await expect(locator).toHaveCSS('outline-style', 'solid');
}

test('a whole match plays by keyboard alone, and each square is announced', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  const { page } = player;
  const spoken = page.getByTestId('spoken');
  await tabTo(player, page.locator('summary'));
  await type(player, 'Enter');
  await tabTo(player, player.button('Duel'));
  await type(player, 'Enter');
  await tabTo(player, page.getByLabel('Shuffled start'));
  await type(player, 'Space');
  await tabTo(player, player.button('Play the computer'));
  await type(player, 'Enter');
  await expect(player.budget).toBeVisible();
  await expect(player.canvas).toBeFocused();
  await type(player, 'ArrowLeft');
  await expect(spoken).toHaveText('(11,16): empty.');
  await type(player, `${'Shift+ArrowLeft Shift+ArrowUp '.repeat(5)}ArrowRight ArrowDown`);
  await expect(spoken).toHaveText('(1,1): empty.');
  await type(player, 'Enter');
  await expect(spoken).toHaveText('(1,1): blue cell.');
  await type(player, 'Delete');
  await expect(spoken).toHaveText('(1,1): empty.');
  await type(player, 'Shift+ArrowRight '.repeat(5).trim());
  await expect(spoken).toHaveText('(26,1): empty, out of your reach.');
  await type(player, 'Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown Shift+ArrowDown 1 r Space');
  await expect(player.budget).toHaveText('31 of 36 cells left');

  await type(player, '?');
  await expect(page.getByRole('dialog')).toContainText('Lock in, or unlock');
  await type(player, 'Escape');
  await expect(player.canvas).toBeFocused();
  await type(player, 'l');
  await whileTimePasses(site, player.result);
  await expect(player.button('Replay')).toBeVisible();
  await expect(page.locator('.fate')).toBeHidden();
  await tabTo(player, player.button('Rematch'));
  await type(player, 'Enter');
  await expect(page.getByTestId('player-blue')).toContainText('Level 1 bot');
});

test('a dialog gives the focus back to the button that opened it', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  for (const name of ['Invite', 'How to play', 'Menu', 'Type cells', 'Resign']) {
    await tabTo(player, player.button(name));
    await type(player, 'Enter');
    await expect(player.page.getByRole('dialog')).toBeVisible();
    await type(player, 'Escape');
    await expect(player.button(name)).toBeFocused();
  }
});

test('the menu, a puzzle, a review and an arena’s door work by keyboard alone', async ({
  site,
  arrive,
}) => {
  const { room, blue } = await site.revealMatch({ generations: 20 }, LIVELY);
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  const user = await arrive(site.urlOf(room));
  const { page } = user;
  const link = (name) => page.getByRole('link', { name });
  const use = async (...controls) => {
    for (const control of controls) {
      await tabTo(user, control);
      await type(user, 'Enter');
    }
  };
  await use(link('Review'), user.button('Good stamp'), user.button('Try this stamp'));
  await expect(user.budget).toBeVisible();
  await use(user.button('Menu'), link('Puzzles'), link(/Daily position/));
  await use(user.button('Show a solution'), user.button('Run'));
  await expect(user.status).toContainText('it earns no stars');
  await use(user.button('Menu'), link('Host an arena'), user.button('Open the arena'));
  await expect(page).toHaveURL(/\/a\//);
  await use(user.button('Options'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await type(user, 'Escape');
  await use(user.button('Menu'), link('Your matches and devices'), user.button('Add a device'));
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test('a low clock, the phases and the result are announced, and the generations are not', async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, {
    seconds: 15,
    generations: 60,
  });
  await expect(player.page.getByRole('alert')).toHaveText('Under 15 seconds left to place.');
  await player.lockIn(LIVELY.blue);
  await player.saved();
  await type(player, 'b');
  await player.page.evaluate(() => {
    window.heard = [];
    const regions = '[role=status], [role=alert], [aria-live]';
    new MutationObserver((changes) => {
      for (const { target } of changes)
        heard.push((target.parentElement.closest(regions) ?? {}).textContent);
    }).observe(document.body, { subtree: true, characterData: true });
  });
  await rival.place(LIVELY.orange, true);
  await expect(player.status).toContainText('Revealed!');
  await site.clock.advance(3000);
  await expect(player.status).toContainText('at generation 60 wins');
  await whileTimePasses(site, player.result);
  const heard = (await player.page.evaluate('heard')).filter(Boolean);
  expect(heard.length).toBeLessThan(6);
  expect(heard).toEqual(
    expect.arrayContaining([expect.stringContaining('Revealed!'), 'The match is over.']),
  );
  await expect(player.page.locator('[aria-live]', { has: player.result })).toContainText(
    'ended with',
  );
});
