import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** A real phone's window, with the browser's bars showing, held each way. */
const PHONE_WINDOWS = [
  { width: 844, height: 390 },
  { width: 390, height: 664 },
];

/** It runs in the page. */
async function axeFaults(options) {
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
  const spilling = [
    ...scope.querySelectorAll('.button, .card'),
    ...document.querySelectorAll('dialog'),
  ]
    .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 2)
    .map((box) => `Its content is wider than ${box.outerHTML.slice(0, 200)}`);
  return [
    ...small,
    ...spilling,
    ...(scrollWidth > clientWidth ? [`It is ${scrollWidth} px wide.`] : []),
  ];
}

/** It runs in the page, and lists the words in small Latin letters that are not code. */
function latinWords() {
  const copy = document.body.cloneNode(true);
  for (const other of copy.querySelectorAll(
    'code, pre, kbd, noscript, textarea, [lang], [translate=no], .cm-editor',
  ))
    other.remove();
  const texts = [...copy.querySelectorAll('*')].flatMap((element) => [
    ...[...element.childNodes].map((node) => node.nodeValue),
    ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
  ]);
  return [document.title, ...texts].join(' ').match(/(?<![\w./:#-])[a-z]{3,}(?![\w./:-])/g) ?? [];
}

async function runAxe(page, options) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  return page.evaluate(axeFaults, options);
}

/** With SCREENSHOTS set to a folder, this saves a picture of each theme there. */
async function savePictures(page, name, themes = ['dark', 'light']) {
  if (!process.env.SCREENSHOTS) return;
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    const folder = `${process.env.SCREENSHOTS}/${page.viewportSize().width}-${colorScheme}`;
    await page.screenshot({ path: `${folder}/${name}.png`, scale: 'css', animations: 'disabled' });
  }
}

/** Checks a screen with axe in both themes, and that it fits its window and a finger. */
export async function inspect({ page }, name) {
  // The home page stays hidden for a moment, until a player's overview has loaded.
  await page.locator('main').waitFor();
  const faults = [...(await page.evaluate(misfits)), ...(await runAxe(page, {}))];
  await page.emulateMedia({ colorScheme: 'dark' });
  faults.push(...(await runAxe(page, { runOnly: COLOUR_RULES })));
  await page.emulateMedia({ colorScheme: 'light' });
  await savePictures(page, name);
  expect.soft(faults, name).toEqual([]);
}

/** Turns a desktop's window into a phone's for a moment, and checks that the screen fits it and a finger. */
export async function inspectOnPhone(person, name, windows = PHONE_WINDOWS, themes?) {
  const { page } = person;
  const desktop = page.viewportSize();
  person.devtools ??= await page.context().newCDPSession(page);
  const setTouch = (enabled) =>
    person.devtools.send('Emulation.setTouchEmulationEnabled', { enabled });
  await setTouch(true);
  for (const viewport of windows) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate("matchMedia('(pointer: coarse)').matches")).toBe(true);
    expect.soft(await page.evaluate(misfits), `${name}, ${viewport.width} px wide`).toEqual([]);
    await savePictures(page, name, themes);
  }
  await setTouch(false);
  await page.setViewportSize(desktop);
}

/** Checks that a translated screen fits a desktop and a narrow phone, and in Chinese that no English is left. */
export async function inspectTranslated(person, name, language, allowedWords) {
  const { page } = person;
  expect.soft(await page.evaluate(misfits), name).toEqual([]);
  const words = language === 'zh' ? await page.evaluate(latinWords) : [];
  expect
    .soft(
      words.filter((word) => !allowedWords.includes(word)),
      name,
    )
    .toEqual([]);
  await savePictures(page, `${language} ${name}`, ['light']);
  await inspectOnPhone(person, `${language} ${name}`, [{ width: 375, height: 664 }], ['light']);
}

export async function inspectBoth(person, name) {
  await inspect(person, name);
  await inspectOnPhone(person, name);
}
