import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './shared/protocol/site.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  root: 'client',
  // Relative links, so that the page works under any prefix: see server/transport/pages.ts.
  base: './',
  plugins: [preact()],
  // The same calls, over the decoders that a browser has already.
  resolve: { alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' } },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: '../dist/client',
    // Each language's build adds to the same folder.
    emptyOutDir: false,
    assetsInlineLimit: 0,
    // The lab's editor is the one chunk over the usual 500 kB.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
  },
  server: {
    host: true,
    proxy: {
      '^/(sandbox$|licences\\.|assets/pyodide-)': { target: server },
      '^/api/': { target: server },
      '^/socket.io/': { target: server, ws: true },
    },
  },
});
