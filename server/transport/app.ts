import compression from 'compression';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';
import * as z from 'zod/mini';
import type { RefusalCode } from '../../shared/text/refusal.ts';
import { packageFile } from '../system/package-files.ts';
import { apiRoutes } from './api.ts';
import { reportProblem, type TransportContext } from './context.ts';
import { pageRoutes } from './pages.ts';

const STATUSES: Partial<Record<RefusalCode, number>> = {
  invalid: 400,
  'no-token': 401,
  'signed-out': 401,
  'unknown-room': 404,
  'unknown-player': 404,
  'unknown-code': 404,
  'foreign-origin': 403,
  'not-host': 403,
  'too-fast': 429,
  damaged: 500,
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

/** Only our own files, and nothing that assumes HTTPS: a home network has none. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      // It allows WebAssembly, for the engine, and no eval of JavaScript.
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      ...Object.fromEntries(
        [
          'styleSrc',
          'imgSrc',
          'connectSrc',
          'workerSrc',
          'manifestSrc',
          'frameSrc',
          'baseUri',
          'formAction',
          'frameAncestors',
        ].map((name) => [name, ["'self'"]]),
      ),
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // With no referrer at all, a browser would send "Origin: null" from our own page.
  referrerPolicy: { policy: 'same-origin' },
});

export function makeApp(context: TransportContext): Express {
  const app = express();
  app.use(securityHeaders, compression());
  app.get('/healthz', async (_request, response) => {
    await context.checkHealth();
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  app.use('/api', apiRoutes(context));
  app.use(pageRoutes(packageFile('dist/client'), context));
  app.use(answerErrors(context));
  return app;
}

function answerErrors(context: TransportContext): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const unreadable = z.safeParse(unreadableSchema, error).data;
    if (unreadable) {
      const message = UNREADABLE[unreadable.type ?? ''] ?? 'The request could not be read.';
      response.status(unreadable.status).json({ code: 'invalid', error: message });
    } else {
      const problem = reportProblem(error, context);
      response.status(STATUSES[problem.code] ?? 409).json(problem);
    }
  };
}
