import { join } from 'node:path';
import escapeHtml from 'escape-html';
import express, { Router } from 'express';
import { PAGES } from '../../shared/protocol/pages.ts';
import { trimLink } from '../../shared/text/links.ts';
import type { TransportContext } from './context.ts';
import { languageOf } from './language.ts';
import { previewTags, servePreviewPicture } from './link-previews.ts';
import { oldBrowserWarning } from './old-browsers.ts';
import { serveSandbox } from './sandbox-page.ts';

/** Serves the built page from `folder`. */
export function pageRoutes(folder: string, context: TransportContext): Router {
  const routes = Router();
  routes.use('/assets', express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y' }));
  routes.use('/assets', (_request, response) => void response.sendStatus(404));
  routes.get(
    ['/preview.png', '/touch-icon.png'],
    // Chats show these on their own pages.
    express.static(folder, {
      maxAge: '1d',
      setHeaders: (response) => response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin'),
    }),
  );
  routes.get(
    [
      '/licences.txt',
      '/licences.json',
      '/service-worker.js',
      '/manifest.webmanifest',
      '/icon-:size.png',
    ],
    express.static(folder),
  );
  routes.get('/sandbox', serveSandbox(folder));
  routes.get('/r/:id/preview.png', servePreviewPicture(context));
  routes.get(/.*/, async (request, response) => {
    const { code, page, t } = languageOf(request, context);
    const tags = await previewTags(request, context, t);
    const warnings = `<noscript>${escapeHtml(t('P2life needs JavaScript.'))}</noscript>${oldBrowserWarning(request.get('user-agent'), t)}`;
    // A relative base leads the browser to our root, whatever prefix a proxy has put before it.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    const path = trimLink(request.path);
    const exists = PAGES.test(path) || (context.site.hasOwnerPage && /^\/owner\/?$/.test(path));
    response
      .status(exists ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language, Cookie')
      .type('html')
      .send(
        page
          .replace('<html lang="en"', `<html lang="${code}"`)
          .replace('<base href="/"', `<base href="${base}"`)
          .replace('</head>', () => `${tags}</head>`)
          .replace('<body>', () => `<body>${warnings}`),
      );
  });
  return routes;
}
