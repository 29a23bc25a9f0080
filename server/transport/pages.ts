import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';

const PAGES = /^\/((r\/[^/]+|solo|replay)\/?)?$/;

/** Serves the built page from `folder`. */
export function pageRoutes(folder: string): Router {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const routes = Router();
  routes.use('/assets', express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y' }));
  routes.use('/assets', (_request, response) => void response.sendStatus(404));
  routes.get(/.*/, (request, response) => {
    // A relative base leads the browser to our root, whatever prefix a proxy has put before it.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    response
      .status(PAGES.test(request.path) ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(html.replace('<base href="/"', `<base href="${base}"`));
  });
  return routes;
}
