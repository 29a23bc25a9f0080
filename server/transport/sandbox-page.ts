import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RequestHandler } from 'express';

/**
 * `sandbox` gives the frame an origin of its own, so it has no cookies and no storage of ours, even
 * if it is opened by itself. It may run any code, but can load and send nothing. Its worker inherits
 * all of this.
 */
const POLICY = [
  'sandbox allow-scripts',
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  'worker-src blob:',
  "frame-ancestors 'self'",
].join('; ');

/** Serves the page of the frames in which users' bots run. */
export function serveSandbox(folder: string): RequestHandler {
  const html = readFileSync(join(folder, 'sandbox.html'), 'utf8');
  return (_request, response) => {
    response.set({ 'Content-Security-Policy': POLICY, 'Cache-Control': 'no-cache' });
    response.type('html').send(html);
  };
}
