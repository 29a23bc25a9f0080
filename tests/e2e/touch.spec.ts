import { rowsWith } from '../support/reference.ts';
import { expect, PHONE, seatedAgainstClient, SIDEWAYS, test, whileTimePasses } from './fixtures.ts';

const cameraOf = async ({ canvas }) =>
  (await canvas.getAttribute('data-camera')).split(' ').map(Number);

for (const [name, device] of [
  ['upright', PHONE],
  ['on its side', SIDEWAYS],
]) {
  test(`a whole Campaign plays by touch alone, on a phone ${name}`, async ({ site, arrive }) => {
    const player = await arrive(site.root, device);
    const tap = (button) => player.button(button).tap();
    await tap('Play the computer');
    await tap(/^R-pentomino/);
    await player.tap([15, 16]);
    await tap('Draw');
    for (const cell of [
      [3, 12],
      [4, 12],
      [5, 12],
    ])
      await player.tap(cell);
    await expect(player.budget).toHaveText('28 of 36 cells left');
    await tap('Lock in');
    for (let round = 2; round <= 6; round++) {
      await whileTimePasses(site, player.page.getByText(`Round ${round}/6`));
      // Rounds pass so fast here that two taps running on one spot would be a double tap.
      await player.budget.tap();
      await tap('Pass');
    }
    await whileTimePasses(site, player.result);
    await expect(player.generation).toHaveText('180');
    const { body } = await site.request(`api/rooms/${player.page.url().split('/').at(-1)}/replay`);
    expect(body.rounds[0].placements.blue).toEqual(
      expect.arrayContaining([
        [3, 12],
        [4, 12],
        [5, 12],
        [15, 16],
      ]),
    );
  });

  test(`solo mode plays by touch alone, on a phone ${name}`, async ({ site, arrive }) => {
    const user = await arrive(`${site.root}solo`, device);
    await user.button('Use this grid').tap();
    for (const cell of [
      [4, 5],
      [5, 5],
      [6, 5],
    ])
      await user.tap(cell);
    await user.button('Step').tap();
    await user.sees(
      rowsWith(
        { width: 22, height: 22 },
        {
          blue: [
            [5, 4],
            [5, 5],
            [5, 6],
          ],
        },
      ),
    );
  });
}

for (const delay of [50, 400]) {
  test(`a tap draws, and a pinch whose second finger lands after ${delay} ms only zooms`, async ({
    site,
    arrive,
  }) => {
    const { player } = await seatedAgainstClient(site, arrive, {}, PHONE);
    await player.tap([7, 7]);
    await expect(player.budget).toHaveText('35 of 36 cells left');
    const [, , scale] = await cameraOf(player);
    const [one, two, oneOut, twoOut] = await Promise.all(
      [
        [9, 15],
        [13, 15],
        [6, 15],
        [16, 15],
      ].map((cell) => player.pointOf(cell)),
    );
    const touch = await player.touches();
    await touch('Start', 0, one);
    await touch('Move', delay - 10, { x: one.x - 20, y: one.y });
    await touch('Start', delay, one, two);
    await touch('Move', delay + 200, oneOut, twoOut);
    await touch('End', delay + 300);
    await expect.poll(async () => (await cameraOf(player))[2]).toBeGreaterThan(scale * 1.5);
    await expect(player.budget).toHaveText('35 of 36 cells left');
    await player.press('Undo');
    await expect(player.budget).toHaveText('36 of 36 cells left');
  });
}

test("the invite goes to the system's share sheet, where there is one", async ({
  site,
  arrive,
}) => {
  const invite = site.urlOf(await site.createRoom()).replace('127.0.0.1', 'life.test');
  const prepare = (page) =>
    page.addInitScript('navigator.share = async (data) => (window.shared = data)');
  const host = await arrive(invite, { ...PHONE, prepare });
  await host.button('Invite').tap();
  await host.button('Share').tap();
  expect(await host.page.evaluate('shared.url')).toBe(invite);
});
