// A tour of every screen. With SCREENSHOTS set to a folder, it saves a picture of each there.
import { openArena } from '../support/arenas.ts';
import { LIVELY } from '../support/openings.ts';
import { tokenOf } from '../support/visitors.ts';
import { asPlayer, expect, test, whileTimePasses } from './fixtures.ts';
import { inspectBoth, inspectTranslated } from './inspect.ts';
import { wordsIn } from './words.ts';

/** A window in full screen cannot be resized, so the projector's view stays in the window. */
const prepare = (page) =>
  page.addInitScript("Object.defineProperty(document, 'fullscreenEnabled', { value: false })");

/** The tour's own names, and the terms and code that are the same in Chinese. */
const LATIN_WORDS = [
  ...'ada blue bob host long nickname rather'.split(' '),
  ...'apgcode board cells gzip macrocell name orange print territory view'.split(' '),
];

async function visit(arrive, language, url, options = { prepare }) {
  const viewport = { width: 1366, height: 768 };
  const person = await arrive(url, { ...options, viewport, locale: language });
  person.inspect = (name) =>
    language === 'en'
      ? inspectBoth(person, name)
      : inspectTranslated(person, name, language, LATIN_WORDS);
  person.inspectDialog = async (button) => {
    await person.press(button);
    await expect(person.page.getByRole('dialog')).toBeVisible();
    await person.inspect(`dialog ${button.source?.slice(1) ?? button}`);
    await person.press('Close');
  };
  return person;
}

for (const [language, title] of Object.entries({
  en: 'axe finds nothing in either theme, and all fits a desktop and a phone',
  de: 'German, whose words are the longest, fits a narrow phone',
  zh: 'Chinese fits a narrow phone, and no English is left',
}))
  test.describe(title, () => {
    const say = wordsIn(language);

    test('home, help, dead ends and solo', async ({ site, arrive }) => {
      await site.seat(await site.createRoom({ public: true }), 'blue');
      await site.clock.advance(2000);
      const visitor = await visit(arrive, language, site.root);
      const { page } = visitor;
      await whileTimePasses(site, page.getByRole('link', { name: say(/Join/) }));
      await visitor.inspect('home');
      await visitor.press('Menu');
      await page.getByText(say('Language')).click();
      await visitor.inspect('menu');
      await visitor.press('Close');
      await visitor.unfold();
      await visitor.inspectDialog('Settings');
      await visitor.inspectDialog('How to play');
      for (const [path, heading] of [
        ['r/nowhere', 'Room not found'],
        ['replay', 'Open a replay'],
      ]) {
        await page.goto(site.root + path);
        await expect(page.getByRole('heading', { name: say(heading) })).toBeVisible();
        await visitor.inspect(heading);
      }

      await page.goto(`${site.root}solo`);
      await expect(visitor.button('Use this grid')).toBeVisible();
      await visitor.inspect('solo grid');
      await visitor.press('Use this grid');
      await visitor.typeCells('5,5 6,5 7,5');
      await visitor.inspect('solo');
      for (const name of [
        'Library',
        'Soup',
        'Import',
        'Export',
        'Go to a generation',
        'Identify',
        'Drawings',
      ])
        await visitor.inspectDialog(name);
      await visitor.press('Run');
      await expect(page.getByRole('dialog')).toBeVisible();
      await visitor.inspect('solo cycle');
      await visitor.press('Stop');
      await visitor.press('Library');
      await visitor.press(/^Gosper/);
      await expect(visitor.button('Open it alone')).toBeVisible();
      await visitor.inspect('solo stamp');
      await visitor.press('Open it alone');
      await expect(visitor.button('Longer steps')).toBeVisible();
      await visitor.press('Select');
      await page.keyboard.press('Control+A');
      await visitor.inspect('solo plane');
    });

    test('puzzles, a review and a round tried again', async ({ site, arrive }) => {
      const user = await visit(arrive, language, `${site.root}puzzles`);
      const { page } = user;
      const daily = page.getByRole('link', { name: say(/Daily position/) });
      await expect(daily).toBeVisible();
      await user.inspect('puzzles');
      await daily.click();
      await user.press('Show a solution');
      await user.inspect('puzzle');
      await user.press('Run');
      await expect(user.status).toContainText(say('it earns no stars'));
      await user.inspect('puzzle solved');

      await user.goByMenu('Which is better?');
      await expect(page.locator('.drill-move').first()).toBeVisible();
      await user.inspect('drill');
      await page.locator('.drill-move').first().click();
      await user.inspect('drill answered');

      const { room, blue } = await site.revealMatch({ generations: 20 }, LIVELY);
      await site.runUntil(blue, ({ view }) => view.phase === 'finished');
      await page.goto(`${site.urlOf(room)}/review`);
      await user.press('Good stamp');
      await expect(user.button('Try this stamp')).toBeVisible();
      await user.inspect('review');
      await user.press('Try this');
      await user.inspect('retry');
      await user.goByMenu('Analysis board');
      await user.typeCells(LIVELY.blue);
      await user.inspect('analysis');
    });

    test('a player, their devices and the leaderboard', async ({ site, arrive }) => {
      for (let match = 0; match < 17; match++)
        await site.resignedMatch(
          { rated: true },
          match % 2 === 0 ? ['blue', 'bob'] : ['bob', 'blue'],
        );
      const { blue, orange } = await site.revealMatch({ generations: 40 }, LIVELY);
      await site.runUntil(blue, ({ view }) => view.phase === 'finished');
      await orange.send({ type: 'rematch' });
      await site.startMatch({ days: 3, rated: true });
      await site.seat(await site.createRoom(), 'blue');
      await site.revealMatch({ public: true, speed: 1 }, LIVELY);
      const { code } = (await site.as('blue').post('me/link')).body;

      const user = await visit(arrive, language, `${site.root}link#${code}`);
      const { page } = user;
      await expect(user.button('Add this device')).toBeVisible();
      await user.inspect('add this device');
      await user.press('Add this device');
      await expect(page.getByRole('link', { name: say('Review') })).toBeVisible();
      await expect(page.getByRole('heading', { name: say('Your move') })).toBeVisible();
      await whileTimePasses(site, page.getByRole('region', { name: say('A live match') }));
      await user.inspect('home of a player');
      await page.getByRole('link', { name: say('All your matches') }).click();
      await expect(user.button('Remove this device')).toBeVisible();
      await user.inspect('own page');
      for (const name of ['Add a device', 'Make a recovery key', 'Delete'])
        await user.inspectDialog(name);
      await user.goByMenu('Leaderboard');
      const other = page.locator('.leaders [aria-current=false]');
      await expect(other).toBeVisible();
      await expect(page.getByText(say('Back to the match'))).toBeVisible();
      await user.inspect('leaderboard');
      await other.click();
      await expect(page.getByText(say(/private/)).first()).toBeVisible();
      await user.inspect('profile');
    });

    test('an arena of a class, from its door to its podium', async ({ site, arrive }) => {
      const names = Array.from({ length: 24 }, (_, at) => `pupil${at}_`);
      const arena = await openArena(site, [], {
        name: 'Class 9B',
        settings: { generations: 60, seconds: 900 },
        seconds: 3600,
      });
      for (const name of names) await arena.join(name, '');
      const user = await visit(arrive, language, site.root);
      const { page } = user;
      await user.inspectDialog(/^Host an arena/);
      await page.goto(arena.url);
      await whileTimePasses(site, user.button('Join the arena'));
      await user.inspect('arena to join');
      await page.evaluate(
        (token) => localStorage.setItem('p2life.1.token', JSON.stringify(token)),
        tokenOf('host'),
      );
      await page.reload();
      await whileTimePasses(site, user.button('Start'));
      await user.inspect('arena door');
      await user.inspectDialog('Options');
      await user.press('Start');
      await whileTimePasses(site, user.button('Pause'));
      for (const [at, name] of names.entries()) {
        const client = await site.join((await arena.you(name)).room, name);
        await client.place(
          LIVELY[client.view.you].map(([x, y]) => [x, (y + (at % 7)) % 32]),
          at < 20,
        );
      }
      await site.clock.advance(7000);
      await user.inspect('arena wall');
      await page.locator('.standing').first().click();
      await user.inspect('arena player');
      await user.press('Close');
      await user.press('Full screen');
      await user.inspect('arena projector');
      await user.press('Leave full screen');
      await arena.host({ type: 'end' });
      await site.skipTime(900_000);
      await whileTimePasses(site, page.getByRole('link', { name: say(/Replay/) }).first());
      await user.inspect('arena podium');
    });

    test('a room, from its invite to its replay', async ({ site, arrive }) => {
      const room = await site.createRoom({ mode: 'campaign', rounds: 2, generations: 40 });
      const player = await visit(arrive, language, site.urlOf(room));
      const { page } = player;
      await page.getByLabel(say('Nickname')).fill('A rather long nickname');
      await player.inspect('visitor');
      await player.press('Play as blue');
      await expect(player.budget).toBeVisible();
      await player.inspect('waiting');
      await player.inspectDialog('Invite');
      await player.inspectDialog('Type cells');
      const rival = await site.seat(room, 'orange');
      await site.runUntil(rival, ({ view }) => view.phase === 'placing');
      await player.typeCells('5,5');
      await player.inspectDialog('Lock in');
      await player.inspectDialog('Resign');
      await page.keyboard.press('?');
      await player.inspect('shortcuts');
      await player.press('Close');
      await player.typeCells(LIVELY.blue);
      await player.press('Test run');
      await expect(player.status).toContainText(say('Test run over'));
      await player.click([12, 12]);
      await player.inspect('test run');
      await player.press('Lock in');
      await rival.place(LIVELY.orange, true);
      await site.runUntil(rival, ({ generations }) => generations.at(-1) >= 20);
      await player.inspect('running');
      await site.runUntil(rival, ({ view }) => view.phase === 'placing');
      await player.press('Show the next births and deaths');
      await player.inspect('round 2');
      await player.press('Pass');
      await rival.place([], true);
      await whileTimePasses(site, page.getByRole('region', { name: say('Replay') }));
      await player.inspect('result');
      await player.inspectDialog('Share a link or a GIF');
      await player.press('Full screen');
      await player.inspect('projector');
      await player.press('Leave full screen');
      await site.halt();
      await expect(page.getByText(say('Connection lost'))).toBeVisible();
      await player.inspect('offline');
    });

    test('the lab, a contest, a challenge and the site’s own page', async ({ site, arrive }) => {
      const ids = await site.players('ada', 'bob');
      const user = await visit(arrive, language, `${site.root}bots`, asPlayer('ada'));
      const { page } = user;
      await expect(user.button('Hand in')).toBeVisible();
      await page.getByText(say('Reference')).click();
      await user.inspect('lab');
      for (const name of ['New', 'Hand in']) await user.inspectDialog(name);
      await user.press('Host a contest');
      await page.getByLabel(say('Name'), { exact: true }).fill('9B');
      await user.inspect('new contest');
      await user.press('Open the contest');
      await expect(page.getByTestId('code')).toBeVisible();
      await user.inspect('contest');

      await user.goByMenu('About and privacy');
      await expect(page.getByRole('region', { name: say('Licences') })).toContainText('pyodide');
      await user.inspect('about');
      await site.as('bob').post('rooms', { opponent: ids.ada, days: 3 });
      await whileTimePasses(site, user.button('Decline'));
      await user.inspect('challenged');
    });
  });
