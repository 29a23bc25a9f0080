import { expect } from '@playwright/test';
import { typed } from '../support/openings.ts';
import { wordsIn } from './words.ts';

/** Someone at a page. Tests name its controls in English, whatever its language. */
export class Person {
  constructor(page, language = 'en') {
    this.page = page;
    this.say = wordsIn(language);
    this.canvas = page.locator('canvas').first();
    this.status = page.locator('.status');
    this.budget = page.getByTestId('budget');
    this.forecast = page.getByTestId('forecast');
    this.generation = page.getByTestId('generation');
    this.result = page.getByRole('region', { name: this.say('Result') });
  }

  button(name) {
    return this.page.getByRole('button', { name: this.say(name), exact: typeof name === 'string' });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Unfolds the home page's further ways to start, and presses one if it is named. */
  async unfold(name?) {
    await this.page.getByText(this.say('Level, mode and more')).click();
    if (name) await this.press(name);
  }

  async goByMenu(name) {
    await this.press('Menu');
    await this.page
      .getByRole('dialog')
      .getByRole('link', { name: this.say(name) })
      .click();
  }

  async typeCells(cells) {
    await this.press('Type cells');
    await this.page
      .getByLabel(this.say('Cells, as (x,y)'))
      .fill(typeof cells === 'string' ? cells : typed(cells));
    await this.press('Add cells');
  }

  async lockIn(cells) {
    await this.typeCells(cells);
    await this.press('Lock in');
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Waits until the service worker has stored the page, one file at a time, and answers for it. */
  isApp() {
    const isControlled = () => this.page.evaluate('Boolean(navigator.serviceWorker.controller)');
    return expect.poll(isControlled, { timeout: 60_000 }).toBe(true);
  }

  /** Stops the page's installed clock `ms` from now, and tries again if that moment has already passed. */
  pauseClockIn(ms) {
    const { page } = this;
    const pause = async () => page.clock.pauseAt((await page.evaluate('Date.now()')) + ms);
    return expect(pause).toPass({ timeout: 20_000 });
  }

  saved() {
    return expect(this.page.locator('[data-saved=true]')).toBeVisible();
  }

  /** The middle of a square, in the window's coordinates. */
  pointOf([column, row]) {
    return this.canvas.evaluate(
      async (canvas, [column, row]) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const [x, y, scale] = canvas.dataset.camera.split(' ').map(Number);
        const box = canvas.getBoundingClientRect();
        return {
          x: box.left + ((x + (column + 0.5) * scale) * box.width) / canvas.width,
          y: box.top + ((y + (row + 0.5) * scale) * box.height) / canvas.height,
        };
      },
      [column, row],
    );
  }

  async hover(cell) {
    const { x, y } = await this.pointOf(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell) {
    const { x, y } = await this.pointOf(cell);
    await this.page.mouse.click(x, y);
  }

  async tap(cell) {
    const { x, y } = await this.pointOf(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** Gives a function that sends a touch event with these fingers down, `ms` after the first. */
  async touches() {
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    return (type, ms, ...points) =>
      devtools.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        timestamp: (start + ms) / 1000,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  }

  /** What the canvas's pixels show at each square: a cell (A, B), a wash (a, b) or neither (.). */
  pixels({ width, height }, [across, down] = [0.5, 0.5]) {
    return this.canvas.evaluate(
      (canvas, { width, height, across, down }) => {
        const [left, top, scale] = canvas.dataset.camera.split(' ').map(Number);
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        const markAt = (x, y) => {
          const at =
            4 *
            (Math.floor(top + (y + down) * scale) * canvas.width +
              Math.floor(left + (x + across) * scale));
          const blueness = data[at + 2] - data[at];
          if (Math.abs(blueness) > 180) return blueness > 0 ? 'A' : 'B';
          return Math.abs(blueness) > 30 ? (blueness > 0 ? 'a' : 'b') : '.';
        };
        return Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) => markAt(x, y)).join(''),
        );
      },
      { width, height, across, down },
    );
  }

  /** Waits until the canvas shows these cells, and this territory if it is given. */
  async sees(rows, territory?) {
    const size = { width: rows[0].length, height: rows.length };
    const washed = (row, y) => row.replace(/\./g, (_, x) => territory[y][x].toLowerCase());
    const shown = async () =>
      (await this.pixels(size)).map((row) => (territory ? row : row.replace(/[ab]/g, '.')));
    await expect(this.canvas).toHaveAttribute('data-camera');
    await expect.poll(shown).toEqual(territory ? rows.map(washed) : rows);
  }
}
