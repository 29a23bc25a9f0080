import { expect } from '@playwright/test';
import axe from 'axe-core';

/** It runs in the page, and first brings what moves to rest. One transition may set off another. */
async function axeFaults(options) {
  const passing = () =>
    document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === 1);
  for (let passes = 0; passes < 5; passes++) for (const animation of passing()) animation.finish();
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** It runs in the page. */
function misfits() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const scope = document.querySelector('dialog') ?? document;
  const touched = matchMedia('(pointer: coarse)').matches
    ? [...scope.querySelectorAll('a, button, input, select, textarea, summary')]
    : [];
  const small = touched.flatMap((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5
      ? `${width}×${height} ${control.outerHTML.slice(0, 120)}`
      : [];
  });
  return scrollWidth > clientWidth ? [...small, `It is ${scrollWidth} px wide.`] : small;
}

/**
 * Checks a screen with axe in both themes, and that it fits its window and a finger. With SCREENSHOTS
 * set to a folder, it saves a picture of each theme there.
 */
export async function inspect({ page }, name) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const faults = await page.evaluate(misfits);
  for (const [colorScheme, options] of [
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
    ['light', {}],
  ]) {
    await page.emulateMedia({ colorScheme });
    faults.push(...(await page.evaluate(axeFaults, options)));
    if (process.env.SCREENSHOTS) {
      const folder = `${process.env.SCREENSHOTS}/${page.viewportSize().width}-${colorScheme}`;
      await page.screenshot({ path: `${folder}/${name}.png`, scale: 'css' });
    }
  }
  expect.soft(faults, name).toEqual([]);
}
