// Node takes longer to find and load the fifty modules of `p2life run` than to run a large pattern.
// So they are bundled with the command line's entry point. Other commands load unbundled.
import { writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const OTHER_COMMANDS =
  /^\.\/(check|convert|copy-store|density|identify|info|play|player|replay|review|serve|tournament|watch)\.js$/;

export async function bundleRun(): Promise<void> {
  await build({
    input: 'dist/cli/commands.js',
    platform: 'node',
    external: (id, importer) =>
      id === 'cli-progress' || (OTHER_COMMANDS.test(id) && /-commands\.js$/.test(importer ?? '')),
    // The bundle is CommonJS, because importing a Node built-in from an ES module evaluates all its
    // lazy exports, which slows the start.
    output: { file: 'dist/cli/commands.cjs', format: 'cjs', codeSplitting: false, minify: true },
  });
  writeFileSync(
    'dist/cli/commands.js',
    "import { createRequire } from 'node:module';\ncreateRequire(import.meta.url)('./commands.cjs');\n",
  );
}
