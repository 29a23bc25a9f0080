import { centredOn, flipped } from '../../shared/patterns/shape.ts';
import { R_PENTOMINO } from '../../shared/patterns/stamps.ts';
import { scratchFolder } from '../support/folders.ts';
import { blockAt, LIVELY, pentominoAt } from '../support/openings.ts';
import { serve } from '../support/program.ts';
import { referenceDuel, rowsWith } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, PHONE, seatedAgainstClient, test } from './fixtures.ts';

const SIZE = { width: 48, height: 32 };

test('two players and a spectator play a whole match on the real server, and go on to a rematch', async ({
  arrive,
}) => {
  const folder = scratchFolder();
  const server = await serve(['--data', folder.path]);
  try {
    const host = await arrive(server.root);
    await host.unfold('Duel');
    await host.page.getByLabel('Shuffled start').uncheck();
    await host.press('Settings');
    await host.page.getByLabel('Generations a round').fill('100');
    await host.page.getByLabel('Generations a second').fill('60');
    await host.page.getByLabel('No clock').check();
    await host.press('Create room');
    const hostName = await host.page.getByLabel('Nickname').inputValue();
    const link = await host.page.getByLabel('Invite link').inputValue();
    const code = await host.page.getByTestId('code').textContent();

    const guest = await arrive(server.root);
    await guest.page.getByLabel('Got a code?').fill(code.toLowerCase());
    await guest.press('Join');
    const spectator = await arrive(link);
    await spectator.press('Watch');
    await guest.page.getByLabel('Nickname').fill('<b>Ada</b>');
    await guest.press('Play as orange');
    await expect(host.page.getByTestId('player-orange')).toContainText('<b>Ada</b>');
    await expect(host.page.getByText('1 watching')).toBeVisible();
    await expect(spectator.page.getByText('Both seats are taken')).toBeVisible();

    const placements = {
      blue: [10, 22].flatMap((y) => centredOn(flipped(R_PENTOMINO.cells), [18, y])),
      orange: pentominoAt(32, 15),
    };
    await host.press(/^R-pentomino/);
    await host.click([18, 10]);
    await host.click([18, 22]);
    await host.press('Lock in');
    await guest.typeCells(placements.orange);
    await host.sees(rowsWith(SIZE, { blue: placements.blue }));
    await guest.sees(rowsWith(SIZE, { orange: placements.orange }));
    await spectator.sees(rowsWith(SIZE, {}));
    await guest.press('Lock in');

    // The coin's seed is random, and is told only once the match is over.
    await expect(host.result).toBeVisible();
    const replay = await server.request(`api/rooms/${link.split('/').at(-1)}/replay`);
    const [{ seed }] = replay.body.rounds;
    const { boards, territory, score } = referenceDuel(
      { ...SIZE, generations: 100 },
      placements,
      seed,
    );
    const [winner, name] = score.blue > score.orange ? [host, hostName] : [guest, '<b>Ada</b>'];
    const [most, least] = [score.blue, score.orange].sort((a, b) => b - a);
    for (const person of [host, guest, spectator]) {
      const told =
        person === winner
          ? `You win!You ended with ${most} squares to ${least}.`
          : person === spectator
            ? `${name} wins${name} ended with ${most} squares to ${least}.`
            : `${name} winsYou ended with ${least} squares to ${most}.`;
      await expect(person.result).toContainText(
        most === least ? `A drawBoth sides ended with ${most} squares.` : told,
      );
      await expect(person.generation).toHaveText('100');
      await expect(person.page.getByTestId('score-orange')).toContainText(String(score.orange));
      await person.sees(boards[100], territory);
    }

    await host.press('Rematch');
    await guest.press('Accept rematch');
    await expect(host.page.getByTestId('player-orange')).toContainText('you');
    await expect(guest.page.getByTestId('player-blue')).toContainText('you');
    await expect(spectator.page).toHaveURL(host.page.url());
    expect(host.page.url()).not.toBe(link);
  } finally {
    await server.program.kill();
    folder.remove();
  }
});

test('the reveal shows both openings, squares for blue and discs for orange', async ({
  site,
  arrive,
}) => {
  const { room } = await site.revealMatch({}, { blue: blockAt(2, 2), orange: blockAt(40, 2) });
  const spectator = await arrive(site.urlOf(room));
  await expect(spectator.status).toContainText('Revealed!');
  await spectator.sees(rowsWith(SIZE, { blue: blockAt(2, 2), orange: blockAt(40, 2) }));
  const corners = await spectator.pixels(SIZE, [0.18, 0.16]);
  expect([corners[2][2], corners[2][40]]).toEqual(['A', 'b']);
});

test('a late spectator sees the present board at once, then live, and after the end the last', async ({
  site,
  arrive,
}) => {
  const { room } = await site.revealMatch({ generations: 100 }, LIVELY);
  const { boards, territory } = referenceDuel({ ...SIZE, generations: 100 }, LIVELY, SEED);
  await site.clock.advance(7000);
  const late = await arrive(site.urlOf(room), PHONE);
  await late.sees(boards[50]);
  await site.clock.advance(100);
  await late.sees(boards[51]);
  await site.clock.advance(5000);
  await (await arrive(site.urlOf(room))).sees(boards[100], territory);
});

test('a tab that was frozen for minutes keeps its seat and jumps to now', async ({
  site,
  arrive,
}) => {
  const settings = { ...SIZE, generations: 200, speed: 1 };
  const { player, rival } = await seatedAgainstClient(site, arrive, settings);
  await player.lockIn(LIVELY.blue);
  await rival.place(LIVELY.orange, true);
  await expect(player.status).toContainText('Revealed!');

  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await site.clock.advance(62_000);
  // Minutes without an answer would end the connection.
  await site.halt();
  await site.clock.advance(120_000);
  await site.boot();
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await expect(player.generation).toHaveText('180');
  await expect(player.page.getByTestId('player-blue')).toContainText('you');
  await player.sees(referenceDuel(settings, LIVELY, SEED).boards[180]);
});

test('a lost connection shows a banner and mends itself, and edits made meanwhile are saved', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive);
  await site.halt();
  await expect(player.page.getByRole('alert')).toContainText('Connection lost');
  await player.click([3, 3]);
  await player.click([4, 3]);
  await site.boot();
  await expect(player.page.getByRole('alert')).toBeHidden();
  await player.saved();
  expect((await site.storedRoom(room)).drafts.blue.cells).toEqual([
    [3, 3],
    [4, 3],
  ]);
});

test('a player can resign', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.press('Resign');
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(player.result).toContainText('You resigned.');
});
