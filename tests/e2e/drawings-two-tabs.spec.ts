import { pick, randomBelow, seededRandom } from '../../shared/life/random.ts';
import { expect, test } from './fixtures.ts';
import { Person } from './person.ts';
import { atSolo, openSolo } from './solo-page.ts';

/** It runs in the page. Gives the cells of each stored drawing but the untouched ones, by id. */
async function storedCells() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const objects = (await result(indexedDB.open('p2life'))).transaction('work').objectStore('work');
  const [keys, values] = await Promise.all([objects.getAllKeys(), objects.getAll()].map(result));
  const infos = values.filter((value) => value.id && !value.isPlaceholder);
  return Object.fromEntries(
    infos.map(({ id }) => {
      const { cells } = values[keys.indexOf(`cells.2.${id}`)];
      return [id, String(cells.blue ?? cells)];
    }),
  );
}

async function settled(tab) {
  await tab.saved();
  return tab.page.evaluate(() => JSON.parse(sessionStorage['p2life.1.solo']).id);
}

for (const seed of [1, 2]) {
  test(`over two tabs, a drawing changes only by an edit made while it is in view (seed ${seed})`, async ({
    site,
    arrive,
  }) => {
    const random = seededRandom(seed);
    const tabs = [await openSolo(site, arrive)];
    const newTab = async () => {
      const tab = atSolo(new Person(await tabs[0].page.context().newPage()));
      await tab.page.goto(`${site.root}solo`);
      return tab;
    };
    await settled(tabs[0]);
    tabs.push(await newTab());
    const pressIfEnabled = async (tab, name) =>
      (await tab.button(name).isEnabled()) && tab.press(name);
    const edits = {
      draw: (tab) => tab.typeCells([[randomBelow(random, 12), randomBelow(random, 9)]]),
      clear: (tab) => tab.press('Clear'),
      undo: (tab) => pressIfEnabled(tab, 'Undo'),
      redo: (tab) => pressIfEnabled(tab, 'Redo'),
    };
    const others = {
      async open(tab) {
        await tab.press('Drawings');
        await expect(tab.button('Download all')).toHaveAttribute('aria-busy', 'false');
        const choices = await tab.page.locator('.drawing > button.grow').all();
        await pick(random, [...choices, tab.button('New drawing')]).click();
        await expect(tab.page.getByRole('dialog')).toBeHidden();
      },
      async import(tab) {
        await tab.press('Import');
        await tab.page.getByLabel('Or paste its text').fill(`${1 + randomBelow(random, 9)}o!`);
        await tab.press('Import text');
        await expect(tab.page.getByRole('dialog')).toBeHidden();
      },
      async reload(tab) {
        await tab.page.reload();
      },
      async close(tab) {
        const next = await newTab();
        await tab.page.close();
        tabs[tabs.indexOf(tab)] = next;
      },
    };
    const actions = ['draw', 'draw', 'undo', ...Object.keys(edits), ...Object.keys(others)];
    const story = [];
    let before = await tabs[0].page.evaluate(storedCells);
    for (let step = 0; step < 45; step++) {
      const [at, action] = [randomBelow(random, 2), pick(random, actions)];
      const inView = await settled(tabs[at]);
      story.push(`tab ${at}: ${action}`);
      await (edits[action] ?? others[action])(tabs[at]);
      const nowInView = await settled(tabs[at]);
      const after = await tabs[at].page.evaluate(storedCells);
      const mayChange = action in edits && inView === nowInView ? [inView] : [];
      const changed = Object.keys(before).filter(
        (id) => after[id] !== before[id] && !mayChange.includes(id),
      );
      expect(changed, story.join(', ')).toEqual([]);
      if (action === 'reload') expect(nowInView).toBe(inView);
      before = after;
    }
    expect(Object.keys(before).length).toBeGreaterThan(3);
  });
}
