import express, { type ErrorRequestHandler, type Express } from 'express';
import type { Logger } from 'pino';
import * as z from 'zod/mini';
import type { RefusalCode } from '../../shared/refusal.ts';
import type { Heartbeat } from '../live/heartbeat.ts';
import { apiRoutes, type ApiServices } from './api.ts';
import { pageRoutes } from './pages.ts';
import { problemOf } from './problems.ts';

const STATUSES: Partial<Record<RefusalCode, number>> = {
  invalid: 400,
  'unknown-room': 404,
  busy: 503,
  unavailable: 503,
};

/** How Express and its body parser report a request that they cannot read. */
const unreadableSchema = z.object({
  status: z.int().check(z.gte(400), z.lt(500)),
  type: z.optional(z.string()),
});

const UNREADABLE: Record<string, string | undefined> = {
  'entity.parse.failed': 'The body is not valid JSON.',
  'entity.too.large': 'The body is too large.',
};

interface Services extends ApiServices {
  readonly heartbeat: Heartbeat;
  readonly log: Logger;
  readonly pageFolder: string;
}

export function makeApp(services: Services): Express {
  const app = express();
  app.disable('x-powered-by');
  app.get('/healthz', async (_request, response) => {
    await services.heartbeat.current();
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  app.use('/api', apiRoutes(services));
  app.use(pageRoutes(services.pageFolder));
  app.use(answerErrors(services.log));
  return app;
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const unreadable = z.safeParse(unreadableSchema, error).data;
    if (unreadable) {
      const message = UNREADABLE[unreadable.type ?? ''] ?? 'The request could not be read.';
      response.status(unreadable.status).json({ code: 'invalid', error: message });
    } else {
      const problem = problemOf(error, log);
      response.status(STATUSES[problem.code] ?? 409).json(problem);
    }
  };
}
