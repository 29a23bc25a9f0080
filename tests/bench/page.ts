import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM, chromiumOptions } from '../../scripts/chromium.ts';
import { ensure } from '../../scripts/programs.ts';
import { Person } from '../e2e/person.ts';
import { allEnded, attend, OPENINGS, startSubject } from './load.ts';
import { percentile, report } from './report.ts';

const LARGEST = { width: 128, height: 128, generations: 2000 };

/** Times each animation frame's work, and each click until the frame after it. It runs in the page. */
const PROBE = `
  const request = requestAnimationFrame;
  Object.assign(window, { draws: [], clicks: [], latest: 0 });
  window.requestAnimationFrame = (work) => request((time) => {
    const start = performance.now();
    work(time);
    const earlier = time === latest ? draws.pop() ?? 0 : 0;
    latest = time;
    draws.push(earlier + performance.now() - start);
  });
  addEventListener('click', ({ timeStamp }) => request(() => setTimeout(() => clicks.push(performance.now() - timeStamp))));
`;

async function firstVisit(page, root) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto(root, { waitUntil: 'networkidle' });
  const sizes = await Promise.all(scripts.map((response) => response.request().sizes()));
  const kilobytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0) / 1000;
  const headers = scripts.map((response) => response.headers());
  const served = headers.every(
    (sent) => sent['content-encoding'] && sent['cache-control'].includes('immutable'),
  );
  report(
    'JavaScript on a first visit',
    `${kilobytes.toFixed(0)} KB as ${headers[0]['content-encoding']}, ${headers[0]['cache-control']}`,
    '100 KB',
    served && kilobytes < 100,
  );
}

async function drawing(person, what, button) {
  const { page } = person;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value * 1000;
  await page.evaluate('draws.length = 0');
  const before = await busy();
  await sleep(5000);
  const [total, draws] = [(await busy()) - before, await page.evaluate('draws')];
  const box = await person.button(button).boundingBox();
  await page.evaluate('clicks.length = 0');
  for (let click = 0; click < 20; click++)
    await Promise.all([page.mouse.click(box.x + 9, box.y + 9), sleep(150)]);
  const [draw, input] = [percentile(draws, 0.95), percentile(await page.evaluate('clicks'), 0.95)];
  const figures = `95% of draws within ${draw.toFixed(1)} ms, and of clicks within ${input.toFixed(0)} ms; ${(total / draws.length).toFixed(1)} ms a frame on the main thread in all, at ${(draws.length / 5).toFixed(0)} frames a second`;
  report(what, figures, '4 ms, 50 ms', draw < 4 && input <= 50);
}

/** Times each move of the pointer: its handlers, which work out the wake and any forecast. */
const POINTER_PROBE = `
  window.moves = [];
  let began;
  addEventListener('pointermove', () => (began = performance.now()), true);
  addEventListener('pointermove', () => moves.push(performance.now() - began));
  window.stalls = [];
  new PerformanceObserver((list) => stalls.push(...list.getEntries())).observe({ type: 'longtask' });
`;

async function aiming(person, server, what, settings) {
  const { page } = person;
  await page.goto(server.urlOf(await server.createRoom(settings)));
  await person.press('Play as blue');
  await person.typeCells(OPENINGS[0].blue.slice(0, 30));
  await person.press(/^R-pentomino/);
  await page.evaluate(`${POINTER_PROBE}; draws.length = 0`);
  for (let step = 0; step < 60; step++) await person.hover([3 + (step % 17), 3 + (step % 25)]);
  const [moves, draws, stalls] = await page.evaluate('[moves, draws, stalls.length]');
  const targetMs = settings.testRuns ? 8 : 16.7;
  const ms = percentile(moves, 0.95) + percentile(draws, 0.95);
  report(
    `A moving stamp, ${what}`,
    `95% of moves handled and drawn within ${ms.toFixed(1)} ms; ${stalls} tasks over 50 ms`,
    `${targetMs} ms`,
    ms <= targetMs,
  );
}

export async function page(folder) {
  ensure(CHROMIUM);
  const server = await startSubject({ where: folder });
  const browser = await chromium.launch(chromiumOptions());
  const person = new Person(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
  const { page } = person;
  await page.addInitScript(PROBE);
  await firstVisit(page, server.root);

  const room = await server.createRoom();
  await page.goto(server.urlOf(room));
  const players = ['blue', 'orange'].map((side) =>
    attend(server.root, room, side, OPENINGS[0][side]),
  );
  await person.generation.getByText(/^[4-9]\d$/).waitFor();
  await drawing(person, 'Drawing a default match', 'Fit the board');

  for (const [where, settings] of [
    ['in a Campaign', { mode: 'campaign' }],
    ['in a Duel', {}],
    ['on 128×128 for 2,000 generations', LARGEST],
  ]) {
    await aiming(person, server, `with its wake, ${where}`, { ...settings, testRuns: 3 });
    await aiming(person, server, `with its wake and forecast, ${where}`, settings);
  }

  await page.goto(`${server.root}solo`);
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('1024');
  // Under Life the soup would settle into a cycle, and stop, before the measuring ends.
  await page.getByRole('combobox').selectOption('');
  await page.getByLabel('Births and survivals').fill('B34/S34');
  for (const name of ['Use this grid', 'Soup', 'Fill the grid']) await person.press(name);
  await page.getByLabel('Speed').fill('9');
  await person.press('Run');
  await drawing(person, 'Drawing a 1024×1024 soup flat out', 'Erase');
  await browser.close();
  await allEnded(players);
  await server.stop();
}
