import type { loadPyodide, PyodideAPI } from 'pyodide';
import type { PyCallable, PyProxy } from 'pyodide/ffi';
import kitSource from '../../../python/p2life.py';
import hostSource from '../../../python/page_host.py';
import { BotFault, type Slip } from '../../../shared/referee/faults.ts';
import { Conversation, parseMove } from '../../../shared/referee/line-protocol.ts';
import type { PythonFiles } from '../messages.ts';
import { type Host, MOST_BYTES, type Interpreter, scriptUrl } from './interpreter.ts';

const PAGE_BYTES = 65_536;

/** What `move` gives, in python/page_host.py. */
type Failure = [error?: string, line?: number, slip?: Slip['slip'], subject?: string];

/** Python then raises MemoryError, where it would otherwise take up to 4 GB. */
function capMemory(): void {
  const { prototype } = WebAssembly.Memory;
  prototype.grow = new Proxy(Reflect.get(prototype, 'grow'), {
    apply(grow, memory: WebAssembly.Memory, [pages]: [number]) {
      if (memory.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
      return grow.call(memory, pages);
    },
  });
}

async function startPython(files: PythonFiles): Promise<PyodideAPI> {
  type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
  const load = (name: string): Promise<unknown> => import(scriptUrl(files[name]));
  // Pyodide fetches its other files by name.
  self.fetch = (url) => {
    const name = (url instanceof Request ? url.url : url.toString()).split('/').pop() ?? '';
    const headers = { 'content-type': 'application/wasm' };
    return Promise.resolve(
      new Response(files[name], { headers, status: name in files ? 200 : 404 }),
    );
  };
  // It refuses to start where it finds this, but a module worker does not start in a sandbox.
  Reflect.set(self, 'importScripts', undefined);
  const loader = (await load('pyodide.mjs')) as { loadPyodide: typeof loadPyodide };
  const runtime = (await load('pyodide.asm.mjs')) as { default: Options['createPyodideModule'] };
  return loader.loadPyodide({
    indexURL: 'http://sandbox.invalid/',
    createPyodideModule: runtime.default,
    lockFileContents: await files['pyodide-lock.json'].text(),
    env: { PYTHONHASHSEED: '0' },
  });
}

export async function pythonInterpreter(files: PythonFiles, host: Host): Promise<Interpreter> {
  const python = await startPython(files);
  capMemory();
  const writeKit = python.runPython(
    'import pathlib; pathlib.Path("p2life.py").write_text',
  ) as PyCallable;
  writeKit(kitSource);
  const move = python.runPython(`${hostSource}\nmove`) as PyCallable;

  let conversation: Conversation;
  let answers: string[];
  const onLine = (line: string): string | undefined => {
    const reply = conversation.replyTo(line);
    if (reply === null && answers.push(line) > 100) host.stop('flooded');
    return reply ?? undefined;
  };
  const onText = (text: string): void => host.log(text);

  return ({ source, isNewGame, turn, seed }) => {
    [conversation, answers] = [new Conversation(turn, seed), []];
    const failure = move(source, isNewGame, conversation.question(), onLine, onText) as
      PyProxy | undefined;
    const [error, line, slip, subject = ''] = (failure?.toJs() ?? []) as Failure;
    failure?.destroy();
    if (error === 'MemoryError') host.stop('out-of-memory');
    if (answers.length === 0) {
      if (!error) throw new BotFault({ key: 'never-played' });
      const failed = { key: 'failed', error: error.slice(0, 1000) } as const;
      throw new BotFault(
        slip ? { ...failed, key: 'slip', slip, subject } : failed,
        line || undefined,
      );
    }
    const cells = parseMove(answers[0]);
    if (answers.slice(1).some((extra) => extra.trim())) throw new BotFault({ key: 'two-answers' });
    return cells;
  };
}
