// Double clicks, links copied with a bit of their sentence, and the like.
import { readPattern } from '../../shared/formats/read.ts';
import { makeShareFragment } from '../../shared/formats/share.ts';
import { LIVELY } from '../support/openings.ts';
import { expect, PHONE, seatedAgainstClient, test } from './fixtures.ts';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each presses twice on one spot, and waits between the two for what the first press does. */
const DOUBLE = {
  async click({ page }, { x, y }, between?) {
    await page.mouse.click(x, y);
    await between?.();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  },
  async tap({ page }, point, between?) {
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now();
    const touch = (type, ms, touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        timestamp: (start + ms) / 1000,
        touchPoints,
      });
    await touch('touchStart', 0, [point]);
    await touch('touchEnd', 40, []);
    await between?.();
    await touch('touchStart', 160, [point]);
    await touch('touchEnd', 200, []);
  },
};

for (const [kind, device] of [
  ['click', {}],
  ['tap', PHONE],
]) {
  test(`the second half of a double ${kind} does nothing to what the first brought up`, async ({
    site,
    arrive,
  }) => {
    const { player } = await seatedAgainstClient(site, arrive, {}, device);
    await player.typeCells(LIVELY.blue);
    await DOUBLE[kind](player, await middleOf(player.button('Lock in')), () =>
      expect(player.button('Unlock')).toBeVisible(),
    );
    await player.pointOf([0, 0]);
    await expect(player.button('Unlock')).toBeVisible();

    await player.page.goto(`${site.root}solo`);
    const spot = await middleOf(player.button('Use this grid'));
    await DOUBLE[kind](player, spot, () => expect(player.page.getByRole('dialog')).toBeHidden());
    await player.pointOf([0, 0]);
    await expect(player.page.getByTestId('live-blue')).toHaveText('0');
  });

  test(`a double ${kind} counts twice on the board, on Step and on Undo`, async ({
    site,
    arrive,
  }) => {
    const user = await arrive(`${site.root}solo`, device);
    await user.button('Use this grid').press('Enter');
    const live = user.page.getByTestId('live-blue');
    await DOUBLE[kind](user, await user.pointOf([3, 3]), () => expect(live).toHaveText('1'));
    await expect(live).toHaveText('0');
    await user.typeCells('5,5 6,5 7,5');
    await DOUBLE[kind](user, await middleOf(user.button('Undo')), () =>
      expect(live).toHaveText('0'),
    );
    await expect(live).toHaveText('1');
    await user.typeCells('9,9 10,9 8,10 9,10 9,11');
    await DOUBLE[kind](user, await middleOf(user.button('Step')), () =>
      expect(user.generation).toHaveText('1'),
    );
    await expect(user.generation).toHaveText('2');
  });
}

test('a double click on Play the computer leaves no cell on the board', async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root, { viewport: PHONE.viewport });
  await DOUBLE.click(user, await middleOf(user.button('Play the computer')), () =>
    expect(user.budget).toBeVisible(),
  );
  await user.pointOf([0, 0]);
  await expect(user.budget).toHaveText('36 of 36 cells left');
});

test('a link opens with punctuation after it, and the address is tidied', async ({
  site,
  arrive,
}) => {
  const invite = site.urlOf(await site.createRoom());
  const user = await arrive(site.root);
  for (const tail of [').', '!%20']) {
    expect((await user.page.goto(invite + tail)).status()).toBe(200);
    await expect(user.button('Play as blue')).toBeVisible();
    await expect(user.page).toHaveURL(invite);
  }
  const fragment = await makeShareFragment(
    await readPattern(new TextEncoder().encode('x = 3, y = 1\n3o!')),
  );
  await user.page.goto(`${site.root}solo${fragment}),%20`);
  await expect(user.page.getByTestId('live-blue')).toHaveText('3');
});

test('the code box takes a link, or a code in full-width letters', async ({ site, arrive }) => {
  const room = await site.createRoom();
  const invite = site.urlOf(room);
  const user = await arrive(invite);
  await user.press('Invite');
  const code = await user.page.locator('dialog .code').textContent();
  const wide = code.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const typed of [wide, `Join me (${invite}).`, invite.replace('http://', '')]) {
    await user.page.goto(site.root);
    await user.page.getByLabel('Got a code?').fill(typed);
    await user.press('Join');
    await expect(user.page).toHaveURL(invite);
  }
});

test('shortcuts work on a Russian layout', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  const press = (key) => player.canvas.dispatchEvent('keydown', key);
  await player.typeCells('4,5 5,5 6,5');
  await player.typeCells('9,9');
  await press({ key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(player.budget).toHaveText('33 of 36 cells left');
  await press({ key: 'е', code: 'KeyT' });
  await expect(player.button('Stop test')).toBeVisible();
});

test('a disabled setting is ignored, whatever was typed in it', async ({ site, arrive }) => {
  const user = await arrive(site.root);
  const field = (label) => user.page.getByLabel(label, { exact: true });
  await user.unfold('Settings');
  await field('Rounds').fill('3');
  await field('Cells in later rounds').fill('-5');
  await field('Rounds').fill('1');
  await field('Seconds to place').fill('-5');
  await field('No clock').check();
  await user.press('Create room');
  await expect(user.budget).toBeVisible();
});
