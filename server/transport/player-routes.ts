import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { nameSchema } from '../../shared/protocol/commands.ts';
import { check } from '../../shared/text/check.ts';
import { optionalTokenHash, deviceOf, keepInCookie } from './bearer.ts';
import { charge, chargeForLength, type TransportContext } from './context.ts';
import { sendLongJson } from './long-json.ts';

/** How many requests these count as. */
const PAGE_COST = 5;
const EXPORT_COST = 50;

const renameSchema = z.object({ name: nameSchema });
const linkSchema = z.object({ code: z.string() });
const querySchema = z.object({ after: z.optional(z.string().check(z.maxLength(100))) });

export function playerRoutes(context: TransportContext): Router {
  const { profiles, devices, rates, proxy } = context;
  /** Every request to the API has been charged as one already. */
  const countAs = (request: Request, cost: number): Promise<void> =>
    charge(request, context, cost - 1);
  const afterIn = (request: Request): string | undefined =>
    check(querySchema, request.query, 'The query').after || undefined;
  const routes = Router();

  routes.get('/me', async (request, response) => {
    const profile = await profiles.me(deviceOf(request));
    keepInCookie(request, response, proxy.rootOf(request));
    response.json(profile);
  });

  routes.post('/me', async (request, response) => {
    const device = deviceOf(request);
    response.json(
      await profiles.rename(device, check(renameSchema, request.body, 'The body').name),
    );
  });

  routes.delete('/me', async (request, response) => {
    await profiles.delete(deviceOf(request));
    response.json({});
  });

  routes.get('/me/seats', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json({ seats: await profiles.seats(deviceOf(request)) });
  });

  routes.get('/me/export', async (request, response) => {
    await countAs(request, EXPORT_COST);
    const data = await profiles.export(deviceOf(request));
    const length = await sendLongJson(response.attachment('p2life-data.json'), data);
    await chargeForLength(request, context, length);
  });

  routes.get('/me/devices', async (request, response) => {
    response.json(await devices.list(deviceOf(request)));
  });

  routes.delete('/me/devices/:id', async (request, response) => {
    response.json(await devices.remove(deviceOf(request), request.params.id));
  });

  routes.post('/me/link', async (request, response) => {
    response.json(await devices.makeLinkCode(deviceOf(request)));
  });

  routes.post('/me/recovery-key', async (request, response) => {
    response.json(await devices.makeRecoveryKey(deviceOf(request)));
  });

  routes.post('/link', async (request, response) => {
    const device = deviceOf(request);
    const { code } = check(linkSchema, request.body, 'The body');
    response.json(await rates.lookUp(proxy.addressOf(request), () => profiles.link(device, code)));
  });

  routes.get('/players/:id', async (request, response) => {
    response.json(await profiles.profile(request.params.id));
  });

  routes.get('/players/:id/matches', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json(
      await profiles.history(request.params.id, optionalTokenHash(request), afterIn(request)),
    );
  });

  routes.get('/leaderboard', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json(await profiles.leaderboard(afterIn(request)));
  });

  return routes;
}
