import { Router } from 'express';
import { makeContestUrl } from '../../shared/protocol/address.ts';
import {
  contestChangeSchema,
  handInSchema,
  newContestSchema,
} from '../../shared/protocol/contests.ts';
import { check } from '../../shared/text/check.ts';
import { deviceOf, optionalTokenHash } from './bearer.ts';
import { chargeForLength, quotaOf, type TransportContext } from './context.ts';

export function contestRoutes(context: TransportContext): Router {
  const { contests, proxy } = context;
  const routes = Router();

  routes.post('/contests', async (request, response) => {
    const device = deviceOf(request);
    const { name = '' } = check(newContestSchema, request.body ?? {}, 'The body');
    const { id, code } = await contests.create(device, quotaOf(request, context), name);
    response
      .status(201)
      .json({ id, url: makeContestUrl({ root: proxy.rootOf(request), id }), code });
  });

  routes.get('/me/contests', async (request, response) => {
    response.json({ contests: await contests.list(deviceOf(request).tokenHash) });
  });

  routes.get('/contests/:id', async (request, response) => {
    response.json(await contests.view(request.params.id, optionalTokenHash(request)));
  });

  routes.post('/contests/:id', async (request, response) => {
    const { tokenHash } = deviceOf(request);
    const { open } = check(contestChangeSchema, request.body, 'The body');
    response.json(await contests.setOpen(request.params.id, tokenHash, open));
  });

  routes.delete('/contests/:id', async (request, response) => {
    await contests.remove(request.params.id, deviceOf(request).tokenHash);
    response.json({});
  });

  routes.post('/contests/:id/entries', async (request, response) => {
    const device = deviceOf(request);
    const bot = check(handInSchema, request.body, 'The body');
    await chargeForLength(request, context, bot.source.length);
    response.json(await contests.handIn(request.params.id, device, quotaOf(request, context), bot));
  });

  routes.get('/contests/:id/entries/:entry', async (request, response) => {
    const { id, entry } = request.params;
    const source = await contests.source(id, deviceOf(request).tokenHash, entry);
    await chargeForLength(request, context, source.length);
    response.json({ source });
  });

  routes.delete('/contests/:id/entries/:entry', async (request, response) => {
    const { id, entry } = request.params;
    response.json(await contests.removeEntry(id, deviceOf(request).tokenHash, entry));
  });

  return routes;
}
