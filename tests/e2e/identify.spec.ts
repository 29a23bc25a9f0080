import { LIBRARY } from '../../shared/patterns/library.ts';
import { expect, test } from './fixtures.ts';
import { inspectBoth } from './inspect.ts';
import { atSolo, openPlane } from './solo-page.ts';

const rleOf = (name) => LIBRARY.find((entry) => entry.name === name).rle;

async function drop({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a hobbyist drops in a gun, the acorn and a collision of two colours, and is told what each is', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive, { viewport: { width: 1366, height: 768 } });
  const collision = LIBRARY.find(({ kind }) => kind === 'collision');
  const files = {
    gun: [
      `#N Gosper gun\n#O Bill Gosper\n#C The first <b>gun</b>.\nx = 36, y = 9\n${rleOf('Gosper glider gun')}`,
      'A gun of period 30. In each period it fires a glider.',
    ],
    acorn: [
      rleOf('Acorn'),
      'It settles after 5,206 generations. What is left is 41 blinkers, 34 blocks, 30 beehives, 13 gliders',
    ],
    collision: [collision.rle, 'Blue wins: no orange cell is left.'],
  };
  for (const [name, [text, answer]] of Object.entries(files)) {
    await drop(user, `${name}.rle`, text);
    await expect(user.page.getByTestId('drawing-name')).toContainText(name);
    if (name === 'gun') {
      await expect(user.page.getByRole('region', { name: 'About this pattern' })).toContainText(
        'Bill GosperThe first <b>gun</b>.',
      );
      await inspectBoth(user, 'pattern-notes');
    }
    await user.press('Identify');
    await expect(user.page.getByRole('dialog')).toContainText(answer);
    if (name === 'acorn') await inspectBoth(user, 'census');
    await user.press('Close');
  }
  await inspectBoth(user, 'two-colours');
  await user.press('Library');
  await user.page.getByLabel('Search').fill('two colours');
  await expect(user.page.locator('.library button')).toHaveCount(12);
  await inspectBoth(user, 'library-two-colours');
});

test('keys belong to the dialog, even after its focused button has gone', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.typeCells('0,0 1,0 2,0');
  await expect(user.live).toHaveText('3');
  await user.page.keyboard.press('Control+a');
  await user.press('Identify');
  await expect(user.page.getByRole('dialog')).toContainText('An oscillator');
  for (const key of ['Delete', 'Escape']) await user.page.keyboard.press(key);
  await expect(user.page.getByRole('dialog')).toBeHidden();
  await user.saved();
  await expect(user.live).toHaveText('3');
});

test('a long search shows its progress and can be stopped, and the plane says when it cycles', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await drop(user, 'seeds.rle', 'x = 4, y = 2, rule = B2/S\n2o$2b2o$obo!');
  await user.press('Identify');
  await expect(user.page.getByRole('dialog')).toContainText(/Generation [1-9]/);
  await user.press('Stop');

  await drop(user, 'pi.rle', rleOf('Pi-heptomino'));
  await user.goTo('1e30');
  await expect(user.status).toHaveText('The board repeats with period 2, from generation 173.');
  await user.page.setViewportSize({ width: 390, height: 664 });
  expect((await user.page.locator('.tally .live').boundingBox()).height).toBeLessThan(25);
  await drop(user, 'blinker.rle', '3o!');
  await user.press('Run');
  await expect(user.page.getByRole('dialog')).toContainText('period 2, from generation 0');
});

test('the coin’s seed can be set and rolled, changes the run, and travels in a link', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await drop(user, 'coin.rle', 'x = 3, y = 3, rule = P2life\n3A2$3B!');
  await user.identifies('The coin plays a part');
  await user.goTo('1');
  const seed = user.page.getByLabel('The coin’s seed');
  const counts = new Set();
  for (const typed of ['1', '2', '3', '4', '5']) {
    await seed.fill(typed);
    await seed.press('Enter');
    await user.saved();
    await expect(user.generation).toHaveText('1');
    counts.add(await user.live.textContent());
  }
  expect(counts.size).toBe(2);
  await user.press('Roll a new seed');
  await expect(seed).not.toHaveValue('5');
  await user.press('Export');
  const friend = atSolo(await arrive(await user.page.getByLabel('Share link').inputValue()));
  await expect(friend.page.getByLabel('The coin’s seed')).toHaveValue(await seed.inputValue());
});
