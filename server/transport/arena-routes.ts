import { Router } from 'express';
import { makeArenaUrl } from '../../shared/protocol/address.ts';
import { arenaCommandSchema, parseNewArena } from '../../shared/protocol/arenas.ts';
import { check } from '../../shared/text/check.ts';
import { optionalTokenHash, deviceOf } from './bearer.ts';
import { chargeForLength, quotaOf, type TransportContext } from './context.ts';
import { sendLongJson } from './long-json.ts';

export function arenaRoutes(context: TransportContext): Router {
  const { arenas } = context;
  const routes = Router();

  routes.post('/arenas', async (request, response) => {
    const device = deviceOf(request);
    const { id, code } = await arenas.create(
      device,
      quotaOf(request, context),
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
      await arenas.command(device, quotaOf(request, context), request.params.id, command),
    );
  });

  routes.get('/arenas/:id', async (request, response) => {
    const view = await arenas.view(request.params.id, optionalTokenHash(request));
    await chargeForLength(request, context, await sendLongJson(response, view));
  });

  routes.get('/arenas/:id/results.csv', async (request, response) => {
    const csv = await arenas.resultsCsv(request.params.id, deviceOf(request).tokenHash);
    response.attachment('p2life-arena.csv').send(csv);
  });

  return routes;
}
