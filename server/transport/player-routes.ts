import { pipeline } from 'node:stream/promises';
import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { nameSchema } from '../../shared/protocol/commands.ts';
import { check } from '../../shared/text/check.ts';
import type { PlayerExport } from '../live/service.ts';
import { askerOf, deviceOf, keepInCookie } from './bearer.ts';
import { charge, type TransportContext } from './context.ts';

/** How many requests these count as. */
const PAGE_COST = 5;
const EXPORT_COST = 50;

const renameSchema = z.object({ name: nameSchema });
const linkSchema = z.object({ code: z.string() });
const querySchema = z.object({ after: z.optional(z.string().check(z.maxLength(100))) });

/** It is sent as it is read, since a history has no limit. */
async function* jsonOf({ about, matches }: PlayerExport): AsyncGenerator<string> {
  yield `{"player":${JSON.stringify(about)},"matches":[`;
  let comma = '';
  for await (const match of matches) {
    yield `${comma}\n${JSON.stringify(match)}`;
    comma = ',';
  }
  yield '\n]}\n';
}

export function playerRoutes(context: TransportContext): Router {
  const { game, rates, proxy } = context;
  const { players, devices } = game;
  /** The API has charged each request one already. */
  const countAs = (request: Request, cost: number): Promise<void> =>
    charge(request, context, cost - 1);
  const afterIn = (request: Request): string | undefined =>
    check(querySchema, request.query, 'The query').after || undefined;
  const routes = Router();

  routes.get('/me', async (request, response) => {
    const profile = await players.me(deviceOf(request));
    keepInCookie(request, response, proxy.rootOf(request));
    response.json(profile);
  });

  routes.post('/me', async (request, response) => {
    const device = deviceOf(request);
    response.json(await players.rename(device, check(renameSchema, request.body, 'The body').name));
  });

  routes.delete('/me', async (request, response) => {
    await players.delete(deviceOf(request));
    response.json({});
  });

  routes.get('/me/seats', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json({ seats: await players.seats(deviceOf(request)) });
  });

  routes.get('/me/export', async (request, response) => {
    await countAs(request, EXPORT_COST);
    const data = await players.export(deviceOf(request));
    // A failure half way has ended the response, which is all that can be done about it.
    await pipeline(jsonOf(data), response.attachment('p2life-data.json')).catch(() => undefined);
  });

  routes.get('/me/devices', async (request, response) => {
    response.json(await devices.list(deviceOf(request)));
  });

  routes.delete('/me/devices/:id', async (request, response) => {
    response.json(await devices.remove(deviceOf(request), request.params.id));
  });

  routes.post('/me/link', async (request, response) => {
    response.json(await devices.makeCode(deviceOf(request)));
  });

  routes.post('/me/recovery-key', async (request, response) => {
    response.json(await devices.makeRecoveryKey(deviceOf(request)));
  });

  routes.post('/link', async (request, response) => {
    const device = deviceOf(request);
    const { code } = check(linkSchema, request.body, 'The body');
    response.json(await rates.lookUp(proxy.addressOf(request), () => devices.link(device, code)));
  });

  routes.get('/players/:id', async (request, response) => {
    response.json(await players.profile(request.params.id));
  });

  routes.get('/players/:id/matches', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json(await players.history(request.params.id, askerOf(request), afterIn(request)));
  });

  routes.get('/leaderboard', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json(await players.leaderboard(afterIn(request)));
  });

  return routes;
}
