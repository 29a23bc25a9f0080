/** Matches of one short round, on a clock of ten seconds. */
export const SHORT_MATCH = { width: 16, height: 12, generations: 10, speed: 60, seconds: 10 };

/** Opens an arena as "host", with these players in it. `site` may be swapped for another server. */
export async function openArena(site, names = [], order = {}) {
  const created = await site.as('host').post('arenas', { settings: SHORT_MATCH, ...order });
  const { id } = created.body;
  const arena = {
    ...created.body,
    site,
    send: (name, command) => arena.site.as(name).post(`arenas/${id}/commands`, command),
    host: (command) => arena.send('host', command),
    join: (name, shown = name) => arena.send(name, { type: 'join', name: shown }),
    view: async (name = 'nobody') => (await arena.site.as(name).get(`arenas/${id}`)).body,
    you: async (name) => (await arena.view(name)).you,
    /** Ends a player's match in their defeat. */
    async resign(name) {
      const client = await arena.site.join((await arena.you(name)).room, name);
      await client.send({ type: 'resign' });
      await arena.site.disconnect(client);
    },
  };
  for (const name of names) await arena.join(name);
  return arena;
}
