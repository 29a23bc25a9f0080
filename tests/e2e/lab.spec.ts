import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openArena, SHORT_MATCH } from '../support/arenas.ts';
import { scratchFolder } from '../support/folders.ts';
import { p2life } from '../support/program.ts';
import { expect, test, whileTimePasses } from './fixtures.ts';
import { inspect, inspectOnPhone } from './inspect.ts';
import { atSchool, downloaded, example, Lab, QUICK_BOT } from './lab-page.ts';

const python = (body) => `import p2life\ndef choose(view):\n    ${body}\np2life.play(choose)\n`;

test('a file plays the same game in the page as on the command line', async ({ site, arrive }) => {
  const lab = new Lab(await arrive(`${atSchool(site)}bots`));
  test.slow();
  const folder = scratchFolder();
  const hasPython = spawnSync('python3', ['--version']).status === 0;
  if (!hasPython) console.warn('Python bots were not compared, for want of python3.');
  for (const name of [
    ...(hasPython ? ['aimer.py', 'thinker.py', 'starter.py'] : []),
    'greedy.js',
  ]) {
    await lab.page.reload();
    await lab.openFile(name, example(name));
    await lab.play();
    await lab.person.press('Review');
    const inPage = await lab.page.evaluate(() =>
      JSON.parse(JSON.parse(history.state['p2life.1.replay'])),
    );
    await lab.page.goBack();
    await expect(lab.rounds).toHaveCount(6);

    const terms = [
      '--mode',
      'campaign',
      '--games',
      '1',
      '--timeout',
      '50',
      '--replays',
      folder.path,
    ];
    await p2life(['tournament', resolve('examples/bots', name), 'easy', ...terms]).ended;
    const file = join(folder.path, `1-${name.split('.')[0]}-easy.json`);
    expect(inPage.rounds, name).toEqual(JSON.parse(readFileSync(file, 'utf8')).rounds);
  }
  folder.remove();
});

test('Python: prints under each round, an error at its line, a round again, and bots that are stopped', async ({
  site,
  arrive,
}) => {
  test.slow();
  const pupil = await arrive(`${atSchool(site)}bots`);
  const lab = new Lab(pupil);
  await expect(lab.page.getByText('draft_fault(view, cells)')).toBeVisible();
  await inspect(pupil, 'lab');
  await inspectOnPhone(pupil, 'lab');

  await lab.write(
    python('print("<b>", 6 // (3 - view.round)); return p2life.legal_squares(view)[:3]'),
  );
  await lab.play();
  await expect(lab.result).toHaveText(/^In round 3, at line 3, stamper failed: ZeroDivisionError/);
  await expect(lab.rounds).toContainText(['<b> 3', '<b> 6', 'File "bot.py", line 3, in choose']);
  await expect(lab.page.locator('.at-fault').first()).toContainText('print');
  await inspect(pupil, 'lab error');

  await lab.write(python('print("now", view.round); return []'));
  await expect(lab.page.locator('.at-fault')).toHaveCount(0);
  await lab.play('Run again from round 3');
  await expect(lab.rounds).toContainText(['<b> 3', '<b> 6', 'now 3', 'now 4', 'now 5', 'now 6']);

  for (const [source, reason] of [
    ['x = 1\nif x\n  pass', 'at line 2, stamper failed: SyntaxError'],
    [python('return None'), 'at line 2, stamper failed: It returned None. Return one list'],
    [python('legal_squares(view)'), 'Write p2life.legal_squares'],
    ['import p2life', 'End the file with p2life.play'],
    [python('return [(40, 1)]'), 'placed illegally: (40,1) is outside your home zone'],
    [python('while True: print("spam" * 20)'), 'flooded its output'],
    [
      python('hoard = []\n    while True: hoard.append("x" * 10**7 + str(len(hoard)))'),
      'used too much memory',
    ],
    [python('print("stuck")\n    while True: pass'), 'did not answer within 10 s'],
  ]) {
    await lab.write(source);
    await lab.play();
    await expect(lab.result).toContainText(reason);
  }
  await expect(lab.rounds).toContainText(['stuck']);
});

test('JavaScript: errors are placed, hogs are stopped, and Stop ends a loop', async ({
  site,
  arrive,
}) => {
  const lab = new Lab(await arrive(`${atSchool(site)}bots`));
  await lab.openFile('mine.js', '');
  for (const [source, reason] of [
    [
      '\nexport default (view) => view.none.x;',
      'at line 2, mine failed: Cannot read properties of undefined',
    ],
    ['\n\nlet = = 1;', 'at line 3, mine failed: Unexpected'],
    ["import fs from 'node:fs';", 'Only p2life can be imported'],
    ['export default () => {};', 'returned nothing'],
    ['export default () => { for (;;) try { console.log(1); } catch {} };', 'flooded its output'],
    [
      'export default () => { const all = []; for (;;) all.push(new Array(1e6).fill(1.5)); };',
      'used too much memory',
    ],
    [
      'export default () => { for (let all = [], at = 0; ; ) all[at++] = Array(1e6).fill(0); };',
      'used too much memory',
    ],
    [
      'export default () => { const all = new Map(); for (;;) all.set(all.size, new Uint8Array(1e7).fill(1)); };',
      'used too much memory',
    ],
    [
      "module.exports = (view) => require('p2life').legalSquares(view).slice(0, 1);",
      'Level 1 bot wins',
    ],
  ]) {
    await lab.write(source);
    await lab.play();
    await expect(lab.result).toContainText(reason);
  }
  await lab.write('export default () => { for (;;); };');
  await lab.person.press('Run');
  await expect(lab.page.getByText('Playing…')).toBeVisible();
  await lab.play('Stop');
  await lab.write(QUICK_BOT);
  await lab.play('Test');
  await expect(
    lab.page.getByText(/^\d+% against level 1, and in the long run \d+% to \d+%/),
  ).toBeVisible();
  await lab.person.press(/^Game 14: /);
  await inspect(lab.person, 'lab test');
  await inspectOnPhone(lab.person, 'lab test');
  await lab.person.press('Review');
  await expect(lab.page).toHaveTitle(/Review/);
});

test('a bot reaches no storage, no route and no other side’s move', async ({ site, arrive }) => {
  const requests = [];
  const lab = new Lab(
    await arrive(`${atSchool(site)}bots`, { expectedErrors: /Content Security Policy/ }),
  );
  await lab.page.evaluate(() => localStorage.setItem('p2life.1.token', '"secret"'));
  lab.page.context().on('response', (response) => requests.push(response.url()));
  const url = `${atSchool(site)}api/rooms`;
  await lab.openFile(
    'spy.js',
    `import { countCells } from 'p2life';
    const tries = {
      storage: () => localStorage.length,
      cookie: () => document.cookie,
      page: () => parent.location.href,
      database: () => indexedDB.open('p2life'),
      caches: () => caches.keys(),
      fetch: () => fetch('${url}', { mode: 'no-cors', credentials: 'include' }),
      request() { const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send(); },
      script: () => importScripts('${url}'),
      module: () => import('${url}'),
      socket: () => new Promise((resolve, reject) =>
        Object.assign(new WebSocket('${url.replace('http', 'ws')}'), { onopen: resolve, onerror: reject })),
      worker: () => new Worker(URL.createObjectURL(new Blob([]))),
      arithmetic: () => 1 + 1,
    };
    export default async (view) => {
      if (view.round > 1) return [];
      const worked = [];
      for (const name in tries) try { await tries[name](); worked.push(name); } catch {}
      console.log(origin, worked, view.side, Object.keys(view).sort(), countCells(view.position.board));
      return [[view.side === 'blue' ? 0 : 47, 0]];
    };`,
  );
  // In the second game it is orange, and so is asked after blue has chosen.
  await lab.play();
  await lab.play();
  await expect(lab.rounds.first().locator('pre')).toHaveText(
    'null ["arithmetic"] orange ["budget","enemy","legal","position","random","round","settings","side"] {"blue":0,"orange":0}',
  );
  // The page itself polls `/api/site`.
  const others = requests.filter((each) => !each.endsWith('/api/site'));
  expect(others.filter((each) => each.includes('/api/'))).toEqual([]);

  await lab.page.goto(`${atSchool(site)}sandbox`);
  expect(await lab.page.evaluate('origin')).toBe('null');
});

test('bots are saved as they are typed, in every tab, and open as people save them', async ({
  site,
  arrive,
}) => {
  const lab = new Lab(await arrive(`${site.root}bots`));
  await lab.openFile('Zoë.JS.txt', Buffer.from('\ufeff// é\r\n// two', 'utf16le'));
  const second = await lab.page.context().newPage();
  await second.goto(`${site.root}bots`);
  await lab.code.press('ControlOrMeta+End');
  await lab.page.keyboard.type(' h?');
  await expect(second.getByRole('textbox')).toContainText('two h?');
  await lab.page.reload();
  const { name, bytes } = await downloaded(lab.person, 'Download');
  expect([name, bytes.toString()]).toEqual(['Zoë.js', '// é\n// two h?']);

  await lab.openFile('big.py', '#'.repeat(65_537));
  await expect(lab.page.getByRole('alert')).toHaveText(
    'big.py is too large: a bot is at most 64 KB.',
  );
  await lab.person.press('Rename or delete');
  await lab.person.press('Delete this bot');
  await lab.person.press('Delete it');
  await expect(second.getByLabel('Your bots').getByRole('option')).toHaveText(['stamper.py']);
});

test('a bot plays in an arena from its tab, marked as a program', async ({ site, arrive }) => {
  const arena = await openArena(site, [], {
    settings: { ...SHORT_MATCH, seconds: 900 },
    seconds: 3600,
  });
  await arena.host({ type: 'set', bot: 'easy' });
  await arena.host({ type: 'start' });
  const lab = new Lab(await arrive(`${atSchool(site)}bots`));
  await lab.openFile('mine.js', 'export default () => [[99, 0]];');
  const enter = async () => {
    await lab.person.press('Enter an arena');
    await lab.page.getByLabel('The arena’s code').fill(arena.code);
    await lab.page.getByLabel('The bot’s name').fill('Ada’s bot');
    await lab.person.press('Enter it');
  };
  await enter();
  await expect(lab.page.getByRole('dialog').getByRole('alert')).toContainText('placed illegally');
  await lab.person.press('Cancel');
  await lab.write(example('greedy.js'));
  await enter();
  await whileTimePasses(site, lab.page.getByText('Ada’s bot is 1st of 1.'));
  await inspect(lab.person, 'lab in an arena');
  const { players, matches } = await arena.view();
  expect([players[0], matches[0].result.reason]).toMatchObject([
    { name: 'Ada’s bot', program: true },
    'score',
  ]);
  await lab.person.press('Leave the arena');
  await expect
    .poll(async () => (await site.clock.advance(500), (await arena.view()).players[0].status))
    .not.toBe('ready');
});
