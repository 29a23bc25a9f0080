import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import express, { type Request, type RequestHandler, Router } from 'express';
import { makeArenaUrl, makeContestUrl, makeRoomUrl } from '../../shared/protocol/address.ts';
import { quickMatchSchema } from '../../shared/protocol/commands.ts';
import { parseNewRoom } from '../../shared/protocol/new-room.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { isLoopback } from './addresses.ts';
import { arenaRoutes } from './arena-routes.ts';
import { deviceOf, tokenIn } from './bearer.ts';
import { contestRoutes } from './contest-routes.ts';
import { quotaOf, charge, type TransportContext } from './context.ts';
import { playerRoutes } from './player-routes.ts';
import { siteRoutes } from './site-routes.ts';
import { foreignOrigin } from './socket-server.ts';

/** It may rerun a round, and can be large, so it counts as this many requests. */
const LAST_ROUND_COST = 15;

/** Reads any content type, so that `curl -d` without a header is not taken for an empty body. */
function readJson(limit: string): RequestHandler {
  return express.json({ type: () => true, strict: false, limit });
}

export function apiRoutes(context: TransportContext): Router {
  const { rooms, challenges, lobby, rates, proxy, addresses } = context;
  const linkTo = (id: string, request: Request): { id: string; url: string } => ({
    id,
    url: makeRoomUrl({ root: proxy.rootOf(request), id }),
  });
  const routes = Router();

  routes.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!proxy.isOurs(request)) throw foreignOrigin();
    await charge(request, context);
    next();
  });

  // The largest start is 33 KB of rows.
  routes.post('/rooms', readJson('48kb'));
  // The largest bot is 64 KB, and JSON may write a character in six bytes.
  routes.post('/contests/:id/entries', readJson('400kb'));
  // The most stars take 90 KB, and the most openings 320.
  routes.post(['/me/puzzles', '/me/progress'], readJson('450kb'));
  routes.use(readJson('4kb'));

  routes.post('/rooms', async (request, response) => {
    const body: unknown = request.body;
    const wanted = parseNewRoom(body === undefined ? {} : body);
    const quota = quotaOf(request, context);
    const id = await (wanted.opponent === null
      ? rooms.create(quota, wanted)
      : challenges.send(deviceOf(request), quota, wanted.opponent, wanted));
    response.status(201).json(linkTo(id, request));
  });

  routes.post('/quick-match', async (request, response) => {
    const body: unknown = request.body;
    const { token = tokenIn(request), name } = check(quickMatchSchema, body ?? {}, 'The body');
    if (token === undefined) throw new Refusal('invalid', 'token is missing.');
    const id = await lobby.quickMatch(deviceOf(request, token), quotaOf(request, context), name);
    response.json({ ...linkTo(id, request), othersLooking: await lobby.areOthersLooking(id) });
  });

  routes.get('/rooms', async (_request, response) => {
    response.json(await lobby.list());
  });

  routes.get('/rooms/:id/replay', async (request, response) => {
    response.json(await rooms.replay(request.params.id));
  });

  routes.get('/rooms/:id/last-round', async (request, response) => {
    await charge(request, context, LAST_ROUND_COST - 1);
    const gzipped = await rooms.lastRound(request.params.id);
    response.type('json').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').end(gzipped);
    else pipeline(createGunzip().end(gzipped), response, () => undefined);
  });

  routes.get('/rooms/:id', async (request, response) => {
    response.json(await rooms.spectatorView(request.params.id));
  });

  routes.get('/codes/:code', async (request, response) => {
    const { kind, id } = await rates.lookUp(proxy.addressOf(request), () =>
      rooms.findCode(request.params.code),
    );
    const root = proxy.rootOf(request);
    if (kind === 'arena') response.json({ id, url: makeArenaUrl({ root, id }), arena: true });
    else if (kind === 'contest')
      response.json({ id, url: makeContestUrl({ root, id }), contest: true });
    else response.json(linkTo(id, request));
  });

  // Socket.IO does not tell a client why it is refused, so the client asks here.
  routes.get('/connection', (request, response) => {
    const refusal = rates.socketRefusal(proxy.addressOf(request));
    if (refusal) throw refusal;
    response.json({});
  });

  // For the invite of a host who is on localhost. Nobody else needs to know the machine's addresses.
  routes.get('/addresses', (request, response) => {
    const local = isLoopback(request.socket.remoteAddress ?? '') && !request.get('x-forwarded-for');
    response.json({ network: local ? addresses().network : [] });
  });

  routes.use(
    playerRoutes(context),
    arenaRoutes(context),
    contestRoutes(context),
    siteRoutes(context),
  );

  routes.use((_request, response) => {
    response.status(404).json({ code: 'invalid', error: 'There is no such route.' });
  });
  return routes;
}
