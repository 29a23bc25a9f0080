import { Router } from 'express';
import { makeArenaUrl } from '../../shared/protocol/address.ts';
import { arenaCommandSchema, parseNewArena } from '../../shared/protocol/arenas.ts';
import { check } from '../../shared/text/check.ts';
import { askerOf, deviceOf } from './bearer.ts';
import { callerOf, charge, type TransportContext } from './context.ts';

/** Reading a long arena counts as one more request for each so many matches. */
const MATCHES_A_REQUEST = 200;

export function arenaRoutes(context: TransportContext): Router {
  const { arenas } = context.game;
  const routes = Router();

  routes.post('/arenas', async (request, response) => {
    const device = deviceOf(request);
    const { id, code } = await arenas.create(
      callerOf(request, context),
      device,
      parseNewArena(request.body ?? {}),
    );
    response
      .status(201)
      .json({ id, url: makeArenaUrl({ root: context.proxy.rootOf(request), id }), code });
  });

  routes.post('/arenas/:id/commands', async (request, response) => {
    const device = deviceOf(request);
    const command = check(arenaCommandSchema, request.body, 'The command');
    response.json(
      await arenas.command(callerOf(request, context), device, request.params.id, command),
    );
  });

  routes.get('/arenas/:id', async (request, response) => {
    const view = await arenas.view(request.params.id, askerOf(request));
    const extra = Math.floor(view.matches.length / MATCHES_A_REQUEST);
    if (extra > 0) await charge(request, context, extra);
    response.json(view);
  });

  routes.get('/arenas/:id/results.csv', async (request, response) => {
    const csv = await arenas.resultsCsv(request.params.id, deviceOf(request).tokenHash);
    response.attachment('p2life-arena.csv').send(csv);
  });

  return routes;
}
