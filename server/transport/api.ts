import express, { type Request, Router } from 'express';
import { parseSettings } from '../../shared/match/settings.ts';
import { makeRoomUrl } from '../../shared/protocol/address.ts';
import { type Addresses, isLoopback } from '../addresses.ts';
import type { Referee } from '../live/referee.ts';

export interface ApiServices {
  readonly referee: Referee;
  readonly addresses: () => Addresses;
}

export function apiRoutes({ referee, addresses }: ApiServices): Router {
  const rootOf = (request: Request): string =>
    request.host ? `${request.protocol}://${request.host}/` : addresses().local;
  const routes = Router();

  routes.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  // Any content type, so that `curl -d` without a header is not taken for an empty body.
  routes.post(
    '/rooms',
    express.json({ type: () => true, strict: false, limit: '4kb' }),
    async (request, response) => {
      const body: unknown = request.body;
      const id = await referee.create(parseSettings(body === undefined ? {} : body));
      response.status(201).json({ id, url: makeRoomUrl({ root: rootOf(request), id }) });
    },
  );

  routes.get('/rooms/:id', async (request, response) => {
    response.json(await referee.spectatorView(request.params.id));
  });

  routes.get('/codes/:code', async (request, response) => {
    const id = await referee.idForCode(request.params.code);
    response.json({ id, url: makeRoomUrl({ root: rootOf(request), id }) });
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
