// Compiles kernel/ into modules of shared/, so that the page, its workers and Node all import them alike.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { run } from './run.ts';

const WASM = '.cache/kernel.wasm';

/** The unbounded plane has its own module, since a match never needs it. */
const OUTPUTS = {
  'kernel/index.ts': 'shared/life/kernel-code.ts',
  'kernel/plane.ts': 'shared/plane/kernel-code.ts',
};

// -O3 inlines the adder. Warning 112 is about passing vectors to JavaScript, which never happens
// here.
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --disableWarning 112';

const hash = createHash('sha256').update(FLAGS).update(readFileSync('package-lock.json'));
for (const name of readdirSync('kernel')) hash.update(readFileSync(`kernel/${name}`));
const header = `// Made by scripts/build-kernel.ts, from sources ${hash.digest('hex').slice(0, 16)}.\n`;

for (const [entry, output] of Object.entries(OUTPUTS)) {
  if (existsSync(output) && readFileSync(output, 'utf8').startsWith(header)) continue;
  run(`asc ${entry} ${FLAGS} --outFile ${WASM}`);
  const code = readFileSync(WASM, 'base64');
  writeFileSync(output, `${header}export const KERNEL_CODE: string = '${code}';\n`);
}
