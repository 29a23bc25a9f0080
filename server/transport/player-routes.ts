import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { nameSchema } from '../../shared/protocol/commands.ts';
import { progressSchema, starsSchema } from '../../shared/protocol/progress.ts';
import { check } from '../../shared/text/check.ts';
import { optionalTokenHash, deviceOf, keepInCookie } from './bearer.ts';
import { charge, chargeForLength, type TransportContext } from './context.ts';
import { languageOf } from './language.ts';
import { sendLongJson } from './long-json.ts';

/** How many requests these count as. */
const PAGE_COST = 5;
const EXPORT_COST = 50;

const renameSchema = z.object({ name: nameSchema });
const codeSchema = z.object({ code: z.string() });
const keepOldSchema = z.object({ keepOld: z.literal(true) });
const choiceSchema = z.object({ player: z.optional(z.string()), refuse: z.boolean() });
const pushSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
});
const querySchema = z.object({ after: z.optional(z.string().check(z.maxLength(100))) });

export function playerRoutes(context: TransportContext): Router {
  const { profiles, devices, rooms, challenges, notifications, addProgress, rates, proxy } =
    context;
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
    response.json(await profiles.seats(deviceOf(request)));
  });

  routes.delete('/me/seats/:id', async (request, response) => {
    await rooms.dismiss(deviceOf(request), request.params.id);
    response.json({});
  });

  routes.get('/me/opponents', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json({ opponents: await profiles.opponents(deviceOf(request)) });
  });

  routes.get('/me/challenges', async (request, response) => {
    await countAs(request, PAGE_COST);
    response.json(await challenges.choices(deviceOf(request)));
  });

  routes.post('/me/challenges', async (request, response) => {
    await countAs(request, PAGE_COST);
    const device = deviceOf(request);
    response.json(await challenges.choose(device, check(choiceSchema, request.body, 'The body')));
  });

  routes.get('/me/puzzles', async (request, response) => {
    response.json({ stars: (await addProgress(deviceOf(request), {})).stars });
  });

  routes.post('/me/puzzles', async (request, response) => {
    await countAs(request, PAGE_COST);
    const device = deviceOf(request);
    const { stars } = await addProgress(device, check(starsSchema, request.body, 'The body'));
    response.json({ stars });
  });

  routes.post('/me/progress', async (request, response) => {
    await countAs(request, PAGE_COST);
    const device = deviceOf(request);
    response.json(await addProgress(device, check(progressSchema, request.body, 'The body')));
  });

  routes.get('/push-key', async (_request, response) => {
    response.json({ key: await notifications.publicKey() });
  });

  routes.post('/me/push', async (request, response) => {
    const device = deviceOf(request);
    const address = check(pushSchema, request.body, 'The body');
    const { code } = languageOf(request, context);
    await notifications.subscribe(device, address, proxy.rootOf(request), code);
    response.json({});
  });

  routes.delete('/me/push', async (request, response) => {
    await notifications.unsubscribe(deviceOf(request));
    response.json({});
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
    // Release 0.2 took any body, so none is refused.
    const keepsOld = z.safeParse(keepOldSchema, request.body).success;
    response.json(await devices.makeRecoveryKey(deviceOf(request), keepsOld));
  });

  routes.post('/me/recovery-key/seen', async (request, response) => {
    const device = deviceOf(request);
    await devices.confirmRecoveryKey(device, check(codeSchema, request.body, 'The body').code);
    response.json({});
  });

  routes.post('/link', async (request, response) => {
    const device = deviceOf(request);
    const { code } = check(codeSchema, request.body, 'The body');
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
