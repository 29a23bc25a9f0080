// Node takes longer to find and load a command's hundreds of small modules than most commands take
// to run. So whatever starts a process or a thread is replaced, in dist/, by a bundle.
import { writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { translating } from './messages/plugin.ts';

/** The commands but `run`, each of which is loaded only when it is asked for. */
const COMMANDS = [
  'check',
  'convert',
  'copy-store',
  'density',
  'identify',
  'info',
  'play',
  'player',
  'replay',
  'review',
  'serve',
  'tournament',
  'watch',
];
const WORKERS = ['cli/chance-worker', 'server/rooms/bot-worker', 'server/store/sqlite/worker'];

/** `run` is timed against other programs, so it is bundled with the command line's entry point. */
async function bundleEntryPoint(plugins: Plugin[]): Promise<void> {
  await build({
    input: 'dist/cli/commands.js',
    plugins: [translating(), ...plugins],
    platform: 'node',
    external: (id, importer = '') =>
      id === 'cli-progress' ||
      (importer.endsWith('-commands.js') && COMMANDS.some((name) => id === `./${name}.js`)),
    // The bundle is CommonJS, because importing a Node built-in from an ES module evaluates all its
    // lazy exports, which slows the start.
    output: { file: 'dist/cli/commands.cjs', format: 'cjs', codeSplitting: false, minify: true },
  });
  // The program itself is CommonJS too, which spares starting Node's loader of ES modules.
  await build({
    input: 'dist/cli/main.js',
    external: ['./commands.js'],
    output: {
      file: 'dist/cli/main.cjs',
      format: 'cjs',
      dynamicImportInCjs: false,
      paths: () => './commands.cjs',
    },
  });
  // Scripts and service files may start the program by this name.
  writeFileSync('dist/cli/main.js', "#!/usr/bin/env node\nimport './main.cjs';\n");
}

/** Of the libraries only zod is taken in. Bundling the others was measured, and gained nothing. */
async function bundleCommandsAndWorkers(plugins: Plugin[]): Promise<void> {
  const entries = [...COMMANDS.map((name) => `cli/${name}`), ...WORKERS];
  await build({
    input: Object.fromEntries(entries.map((name) => [name, `dist/${name}.js`])),
    plugins,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !/^(zod|dist)\b/.test(id),
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js' },
  });
}

export async function bundle(plugins: Plugin[]): Promise<void> {
  await bundleEntryPoint(plugins);
  await bundleCommandsAndWorkers(plugins);
}
