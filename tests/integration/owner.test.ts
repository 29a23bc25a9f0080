import { expect, test } from 'vitest';
import { openArena } from '../support/arenas.ts';
import { p2life } from '../support/program.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

test.for(STORES)(
  'on %s the owner finds, renames and removes a player, with a server running or not',
  async (store) => {
    const { where, flags } = await placeFor(store);
    const site = await siteWith({ where });
    const owner = (...words) => p2life(['player', ...words, ...flags]);
    const room = await site.resignedMatch({ public: true }, ['ada', 'bob']);
    const arena = await openArena(site);
    await arena.join('ada', 'Naughty Name');
    const { id, name } = await site.as('ada').me();
    expect((await owner('find', 'naughty').ended).stdout).toBe(
      `${id}  ${name}  (1500?, 0 rated)\n`,
    );
    expect(await owner('remove', 'Naughty').ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('player find'),
    });

    const renaming = owner('rename', `${site.root}players/${id}`, 'Ada');
    await expect
      .poll(async () => (await site.clock.advance(1000), renaming.stdout))
      .toBe(`"${name}" has been renamed to "Ada".\n`);
    await arena.join('ada', 'Naughty');
    const seat = await site.join(await site.createRoom(), 'ada');
    await seat.send({ type: 'sit', name: 'Naughty' });
    await seat.until(({ view }) => view.you);
    expect((await site.as('ada').post('me', { name: 'Naughty' })).body.error).toContain('owner');
    expect([
      (await site.as('ada').me()).name,
      (await arena.you('ada')).name,
      seat.view.seats.blue.name,
      (await site.request(`api/rooms/${room}/replay`)).body.players.blue,
    ]).toEqual(Array(4).fill('Ada'));

    await site.halt();
    expect((await owner('remove', id).ended).stdout).toContain('No server is running');
    await site.boot();
    await site.clock.advance(11_000);
    expect((await site.as('ada').get('me')).body.code).toBe('signed-out');
    expect((await site.request(`api/rooms/${room}/replay`)).body.players.blue).toBe(
      'Former player',
    );
  },
);
