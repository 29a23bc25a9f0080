import { test as base, expect } from '@playwright/test';
import { Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';
import { Person } from './person.ts';

export { expect };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** For a test of the app. Elsewhere the service worker is blocked, as it would hide requests from the test. */
export const APP = { serviceWorkers: 'allow' };

/** For a test of what moves on the home page. */
export const MOVING = { reducedMotion: 'no-preference' };

/**
 * Asks for reduced motion while a page is at home, where two bots would play and be painted without
 * end. Every other screen moves as it does by default.
 */
function keepHomeStill(page) {
  page.on('framenavigated', () => {
    const reducedMotion = new URL(page.url()).pathname === '/' ? 'reduce' : 'no-preference';
    // It fails only if the page has been closed meanwhile.
    page.emulateMedia({ reducedMotion }).catch(() => undefined);
  });
}

/** It runs in the page. Painting the frames of CSS transitions only costs time. */
function dropTransitions() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('*, ::backdrop { transition: none !important; animation: none !important }');
  document.adoptedStyleSheets = [sheet];
}

export const test = base.extend<{
  site: Site;
  arrive: (url: string, options?: object) => Promise<Person>;
}>({
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.stop();
  },

  /** Opens a page in a browser context of its own. Any error on it but `expectedErrors` fails the test. */
  arrive: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (url, { prepare, expectedErrors, ...options } = {}) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => {
        // The browser's own report of a request that a test made fail.
        const expected = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
        if (expectedErrors?.test(message.text())) return;
        if (message.type() === 'error' && !expected) errors.push(message.text());
      });
      if (!options.reducedMotion) context.on('page', keepHomeStill);
      await context.addInitScript(dropTransitions);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      return new Person(page, options.locale?.split('-')[0]);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Options for a browser that has the token of `name`, until the page itself replaces it. */
export function asPlayer(name, prepare?) {
  return {
    viewport: { width: 1366, height: 768 },
    async prepare(page) {
      await page.context().addInitScript((token) => {
        if (self === top && origin !== 'null')
          localStorage['p2life.1.token'] ??= JSON.stringify(token);
      }, tokenOf(name));
      await prepare?.(page);
    },
  };
}

/** A page in the blue seat and a bare client in the orange one, with the clock running. */
export async function seatedAgainstClient(site, arrive, settings = {}, options = {}) {
  const room = await site.createRoom(settings);
  const rival = await site.seat(room, 'orange');
  const player = await arrive(site.urlOf(room), options);
  await player.press('Play as blue');
  await expect(player.budget).toBeVisible();
  await site.runUntil(rival, ({ view }) => view.phase === 'placing');
  return { room, player, rival };
}

/** Moves the server's clock on, a second at a time, until something shows on a page. */
export async function whileTimePasses(site, locator) {
  const shows = async () => (await locator.isVisible()) || (await site.clock.advance(1000), false);
  await expect.poll(shows, { intervals: [30], timeout: 60_000 }).toBe(true);
}
