// Plays a real match in Chromium, and saves the README's animation, the link preview and the icons.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { pino } from 'pino';
import sharp from 'sharp';
import * as z from 'zod/mini';
import { openStore } from '../server/open-store.ts';
import { startServer } from '../server/server.ts';
import { randomSecrets } from '../server/system/secrets.ts';
import { CHROMIUM, chromiumOptions } from './chromium.ts';
import { ensure } from './programs.ts';

type Square = readonly [column: number, row: number];

/** Each of blue's stamps is tried at some squares, to show its wake, and placed at the last. */
const ROUNDS: { blue: [name: string, ...tries: Square[]][]; orange: string }[] = [
  {
    blue: [
      ['R-pentomino', [12, 16], [6, 12], [2, 3], [9, 5], [14, 9], [17, 10]],
      ['Acorn', [16, 13], [14, 17], [12, 20], [13, 23]],
      ['Pi', [7, 8]],
      ['B-heptomino', [19, 27]],
    ],
    orange:
      '33,15 34,15 32,16 33,16 33,17 40,6 41,6 39,7 40,7 40,8 36,25 37,25 38,25 36,26 36,27 37,27 38,27 29,4 30,4 28,5 29,5 29,6',
  },
  {
    blue: [['Pi', [4, 27], [3, 23], [2, 20], [3, 18]]],
    orange: '45,29 46,29 44,30 45,30 45,31',
  },
];

/** Slow enough to catch every generation. The animation plays it at the usual speed. */
const SETTINGS = {
  mode: 'campaign',
  rounds: 2,
  generations: 40,
  speed: 1,
  seconds: null,
  testRuns: 3,
};
const PREVIEW_GENERATION = 60;
const EASE_MS = 260;

const frames: { image: Buffer; ms: number }[] = [];

async function capture(page: Page, ms: number): Promise<void> {
  await page.waitForTimeout(EASE_MS);
  frames.push({ image: await page.screenshot(), ms });
}

async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function stamp(page: Page, name: string, tries: readonly Square[]): Promise<void> {
  const canvas = page.locator('canvas');
  const [x, y, scale] = ((await canvas.getAttribute('data-camera')) ?? '').split(' ').map(Number);
  await press(page, new RegExp(`^${name},`));
  for (const [column, row] of tries) {
    await canvas.hover({ position: { x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale } });
    await capture(page, 550);
  }
  await page.mouse.down();
  await page.mouse.up();
}

async function recordMatch(root: string, blue: Page, orange: Page): Promise<void> {
  const response = await fetch(`${root}api/rooms`, {
    method: 'POST',
    body: JSON.stringify(SETTINGS),
  });
  const { url } = z.parse(z.object({ url: z.string() }), await response.json());
  for (const [page, name] of [
    [orange, 'Orange'],
    [blue, 'Blue'],
  ] as const) {
    await page.goto(url);
    await page.getByLabel('Nickname').fill(name);
    await press(page, `Play as ${name.toLowerCase()}`);
  }
  for (const [round, moves] of ROUNDS.entries()) {
    await press(orange, 'Type cells');
    await orange.getByLabel('Cells, as (x,y)').fill(moves.orange);
    await press(orange, 'Add cells');
    await press(orange, 'Lock in');
    await blue.getByText('Orange has locked in').waitFor();
    for (const [name, ...tries] of moves.blue) await stamp(blue, name, tries);
    await press(blue, 'Lock in');
    await blue.getByText('Revealed!').waitFor();
    await blue.waitForTimeout(2 * EASE_MS);
    await capture(blue, 1000);
    for (let step = 1; step < SETTINGS.generations; step++) {
      await blue.waitForFunction(
        `document.querySelector('[data-testid=generation]').textContent >= ${round * SETTINGS.generations + step}`,
      );
      await capture(blue, 100);
    }
  }
  await blue.getByRole('region', { name: 'Replay' }).waitFor();
  await capture(blue, 3000);

  await orange.getByLabel('Position').fill(String(PREVIEW_GENERATION));
  await press(orange, 'Full screen');
  await orange.addStyleTag({
    content: 'button, [data-testid=series], .player .hint, .player svg { visibility: hidden }',
  });
  await orange.waitForTimeout(2 * EASE_MS);
  await sharp(await orange.screenshot())
    .png({ palette: true })
    .toFile('client/public/preview.png');
}

ensure(CHROMIUM);
const folder = mkdtempSync(join(tmpdir(), 'p2life-'));
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  store: await openStore({ data: folder }),
  log: pino(),
  // The seed is fixed, because the second round's moves were chosen for the board that it gives.
  secrets: { ...randomSecrets, seed: () => 1 },
});
const browser = await chromium.launch(chromiumOptions());
try {
  const open = (width: number, height: number): Promise<Page> =>
    browser.newPage({ viewport: { width, height }, colorScheme: 'dark', bypassCSP: true });
  await recordMatch(server.addresses.local, await open(1120, 700), await open(1200, 630));
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}

await sharp(
  frames.map(({ image }) => image),
  { join: { animated: true } },
)
  .gif({ delay: frames.map(({ ms }) => ms), dither: 0, colours: 128 })
  .toFile('docs/match.gif');

// A phone may cut an app's icon to a circle, so those have a wider margin.
for (const [name, size, margin] of [
  ['touch-icon', 180, 30],
  ['icon-192', 192, 42],
  ['icon-512', 512, 112],
] as const) {
  const background = '#0b0e15';
  await sharp('client/page/icon.svg', { density: 900 })
    .resize(size - 2 * margin)
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .toFile(`client/public/${name}.png`);
}
