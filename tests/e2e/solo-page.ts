import { expect } from '@playwright/test';

export const SIZE = { width: 12, height: 9 };

export async function chooseGrid({ page }, { width, height }) {
  await page.getByLabel('Width').fill(String(width));
  await page.getByLabel('Height').fill(String(height));
  await page.getByRole('button', { name: 'Use this grid' }).click();
}

export function atSolo(user) {
  const { page } = user;
  return Object.assign(user, {
    grid: page.getByTestId('grid'),
    live: page.getByTestId('live-blue'),
    async goTo(generation) {
      await user.press('Go to a generation');
      await page.getByRole('textbox', { name: 'Generation' }).fill(generation);
      await user.press('Go');
    },
    async pick(name) {
      await user.press('Library');
      await user.press(name);
    },
    async drag(from, to) {
      await user.hover(from);
      await page.mouse.down();
      await user.hover(to);
      await page.mouse.up();
    },
    async identifies(text) {
      await user.press('Identify');
      await expect(page.getByRole('dialog')).toContainText(text);
      await user.press('Close');
    },
  });
}

export async function openSolo(site, arrive, size = SIZE) {
  const user = await arrive(`${site.root}solo`);
  await chooseGrid(user, size);
  return atSolo(user);
}

export async function openPlane(site, arrive, device?) {
  const user = atSolo(await arrive(`${site.root}solo`, device));
  await user.page.getByLabel('An endless plane').check();
  await user.press('Use the plane');
  await expect(user.grid).toHaveText('Endless plane, B3/S23');
  return user;
}

export const GLIDER = '(1,0) (2,1) (0,2) (1,2) (2,2)';
