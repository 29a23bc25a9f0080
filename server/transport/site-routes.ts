import { timingSafeEqual } from 'node:crypto';
import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { nameSchema } from '../../shared/protocol/commands.ts';
import { LONGEST_NOTICE, type Site } from '../../shared/protocol/site.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { hashToken } from '../system/secrets.ts';
import { charge, type TransportContext } from './context.ts';

/** A report counts as this many requests. */
const REPORT_COST = 50;

const MOST_FOUND = 50;

const id = z.string().check(z.maxLength(100));
const secretSchema = z.object({ secret: z.string() });
const noticeSchema = z.object({ notice: z.string().check(z.maxLength(LONGEST_NOTICE)) });
const playerSchema = z.object({ player: id });

function bodyOf<T>(request: Request, schema: z.ZodMiniType<T>): T {
  return check(schema, request.body ?? {}, 'The body');
}

/** The routes of the site itself: what it says to all, reports of names, and the owner's own. */
export function siteRoutes(context: TransportContext): Router {
  const { site, owner, ownerSecret, profiles, rates, proxy } = context;
  const routes = Router();

  function requireOwnerPage(): string {
    if (ownerSecret === undefined) throw new Refusal('not-host', { key: 'owner-page-off' });
    return ownerSecret;
  }

  routes.get('/site', async (_request, response) => {
    response.json({ ...site, notice: await owner.notice() } satisfies Site);
  });

  routes.post('/players/:id/report', async (request, response) => {
    requireOwnerPage();
    await charge(request, context, REPORT_COST - 1);
    const { room } = bodyOf(request, z.object({ room: z.optional(id) }));
    await profiles.report(request.params.id, room);
    response.json({});
  });

  // The secret comes in the body, which no proxy logs. Comparing hashes takes the same time for any guess.
  routes.use('/owner', async (request, _response, next) => {
    const [wanted, given] = [requireOwnerPage(), bodyOf(request, secretSchema).secret.trim()].map(
      (secret) => Buffer.from(hashToken(secret)),
    );
    await rates.spend('owner-guesses', proxy.addressOf(request));
    if (!timingSafeEqual(wanted, given))
      throw new Refusal('not-host', { key: 'wrong-owner-secret' });
    await rates.refund('owner-guesses', proxy.addressOf(request));
    next();
  });

  routes.post('/owner/overview', async (_request, response) => {
    response.json(await owner.overview());
  });

  routes.post('/owner/notice', async (request, response) => {
    await owner.setNotice(bodyOf(request, noticeSchema).notice);
    response.json({});
  });

  routes.post('/owner/find', async (request, response) => {
    const found = await owner.findPlayers(bodyOf(request, z.object({ text: nameSchema })).text);
    response.json({ players: found.slice(0, MOST_FOUND), total: found.length });
  });

  routes.post('/owner/rename', async (request, response) => {
    const { player, name } = bodyOf(request, z.extend(playerSchema, { name: nameSchema }));
    await owner.renameOrRemove(player, name);
    response.json({});
  });

  routes.post('/owner/remove', async (request, response) => {
    await owner.renameOrRemove(bodyOf(request, playerSchema).player, null);
    response.json({});
  });

  routes.post('/owner/dismiss', async (request, response) => {
    await owner.dismissReport(bodyOf(request, playerSchema).player);
    response.json({});
  });

  return routes;
}
