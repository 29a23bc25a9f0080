import express, { type Request, Router } from 'express';
import { check } from '../../shared/check.ts';
import { SIDES } from '../../shared/life/board.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { makeRoomUrl } from '../../shared/protocol/address.ts';
import { newRoomSchema, quickMatchSchema } from '../../shared/protocol/commands.ts';
import { type Addresses, isLoopback } from '../addresses.ts';
import type { Lobby } from '../live/lobby.ts';
import { quickMatch } from '../live/quick-match.ts';
import type { Referee } from '../live/referee.ts';
import { seatBot } from '../rooms/seating.ts';
import { hashToken } from '../secrets.ts';

export interface ApiServices {
  readonly referee: Referee;
  readonly lobby: Lobby;
  readonly addresses: () => Addresses;
}

export function apiRoutes({ referee, lobby, addresses }: ApiServices): Router {
  const linkTo = (id: string, { host, protocol }: Request): { id: string; url: string } => ({
    id,
    url: makeRoomUrl({ root: host ? `${protocol}://${host}/` : addresses().local, id }),
  });
  const routes = Router();

  routes.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  // Any content type, so that `curl -d` without a header is not taken for an empty body.
  routes.use(express.json({ type: () => true, strict: false, limit: '4kb' }));

  routes.post('/rooms', async (request, response) => {
    const body: unknown = request.body;
    const { bots = {}, ...settings } = check(
      newRoomSchema,
      body === undefined ? {} : body,
      'The settings object',
    );
    const id = await referee.create(parseSettings(settings), (fresh) =>
      SIDES.reduce(
        (record, side) =>
          bots[side] ? seatBot(record, side, bots[side], fresh.createdAt) : record,
        fresh,
      ),
    );
    response.status(201).json(linkTo(id, request));
  });

  routes.post('/quick-match', async (request, response) => {
    const { token, name } = check(quickMatchSchema, request.body, 'The body');
    response.json(linkTo(await quickMatch(referee, hashToken(token), name), request));
  });

  routes.get('/rooms', async (_request, response) => {
    response.json(await lobby.rooms());
  });

  routes.get('/rooms/:id/replay', async (request, response) => {
    response.json(await referee.replay(request.params.id));
  });

  routes.get('/rooms/:id/last-round', async (request, response) => {
    response.json({ frames: await referee.lastRound(request.params.id) });
  });

  routes.get('/rooms/:id', async (request, response) => {
    response.json(await referee.spectatorView(request.params.id));
  });

  routes.get('/codes/:code', async (request, response) => {
    response.json(linkTo(await referee.idForCode(request.params.code), request));
  });

  // For the invite of a host who is on localhost. Nobody else needs to know the machine's addresses.
  routes.get('/addresses', (request, response) => {
    const local = isLoopback(request.socket.remoteAddress ?? '') && !request.get('x-forwarded-for');
    response.json({ network: local ? addresses().network : [] });
  });

  routes.use((_request, response) => {
    response.status(404).json({ code: 'invalid', error: 'There is no such route.' });
  });
  return routes;
}
