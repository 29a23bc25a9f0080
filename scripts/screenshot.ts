// Plays a real match in Chromium and saves the README's picture of it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { pino } from 'pino';
import { startServer } from '../server/server.ts';
import { SqliteStore } from '../server/store/sqlite.ts';
import { CHROMIUM, chromiumOptions } from './chromium.ts';
import { ensure } from './programs.ts';

const BLUE =
  '18,9 19,9 17,10 18,10 18,11 13,21 14,21 12,22 13,22 13,23 7,4 9,5 6,6 7,6 10,6 11,6 12,6';
const ORANGE =
  '33,15 34,15 32,16 33,16 33,17 40,6 41,6 39,7 40,7 40,8 36,25 37,25 38,25 36,26 36,27 37,27 38,27';

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function lockIn(page: Page, cells: string): Promise<void> {
  await press(page, 'Type cells');
  await page.getByLabel('Cells, as (x,y)').fill(cells);
  await press(page, 'Add cells');
  await press(page, 'Lock in');
}

ensure(CHROMIUM);
const folder = mkdtempSync(join(tmpdir(), 'p2life-'));
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  store: new SqliteStore(folder),
  log: pino(),
});
const browser = await chromium.launch(chromiumOptions());
try {
  const host = await browser.newPage({
    viewport: { width: 1280, height: 780 },
    colorScheme: 'dark',
  });
  const guest = await browser.newPage();
  await host.goto(server.addresses.local);
  await press(host, 'Play a friend');
  await lockIn(host, BLUE);
  await guest.goto(host.url());
  await press(guest, 'Play as orange');
  await lockIn(guest, ORANGE);
  await host
    .getByTestId('generation')
    .getByText(/^[7-9]\d$/)
    .waitFor();
  await host.screenshot({ path: 'docs/match.png' });
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
