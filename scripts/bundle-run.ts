// Node takes longer to find and load the fifty modules of `p2life run` than to run a large pattern.
// So the command line's start is joined with them in one file. Other commands load as they are.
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
    // CommonJS, since an ES module that imports one of Node's own loads all that is lazy in it.
    output: { file: 'dist/cli/commands.cjs', format: 'cjs', codeSplitting: false, minify: true },
  });
  writeFileSync(
    'dist/cli/commands.js',
    "import { createRequire } from 'node:module';\ncreateRequire(import.meta.url)('./commands.cjs');\n",
  );
}
