// Builds the page in which users' bots run, and puts Python's files where the page can fetch them.
import { cpSync, writeFileSync } from 'node:fs';
import { version } from 'pyodide';
import { build, type Plugin } from 'rolldown';
import { PYTHON_FILES } from '../client/sandbox/messages.ts';
import { translating } from './messages/plugin.ts';

/**
 * The frame only starts its worker, hands it the page's port, and shows that it is still alive. It
 * does nothing unless it has an origin of its own.
 */
function frameScript(worker: string): string {
  return `onmessage = ({ source, data, ports }) => {
    if (source !== parent || self.origin !== 'null') return;
    if (data === 'ping') return ports[0].postMessage('pong');
    const code = new Blob([${JSON.stringify(worker).replaceAll('<', '\\u003c')}]);
    self.worker = new Worker(URL.createObjectURL(code));
    worker.postMessage(data, ports);
  };`;
}

export async function buildSandbox(plugins: Plugin[]): Promise<void> {
  const { output } = await build({
    input: 'client/sandbox/worker/main.ts',
    moduleTypes: { '.py': 'text' },
    plugins: [translating(), ...plugins],
    write: false,
    output: { format: 'iife', minify: true },
  });
  writeFileSync(
    'dist/client/sandbox.html',
    `<!doctype html><meta charset="utf-8"><title>Sandbox</title><script>${frameScript(output[0].code)}</script>`,
  );
  for (const name of PYTHON_FILES)
    cpSync(`node_modules/pyodide/${name}`, `dist/client/assets/pyodide-${version}/${name}`);
}
