import { delimiter, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageFile } from '../../server/system/package-files.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { BotFault } from '../../shared/referee/faults.ts';
import { BotProcess } from './bot-process.ts';
import type { BotLog } from './log.ts';
import type { Answer, Question } from './module-host.ts';
import type { Program } from './programs.ts';

/** The heap is capped, so that a bot that leaks memory cannot bring down the others. */
const HEAP_MB = 1024;

/** Node prints an uncaught error as its file and line, the source, and then the message. */
function causeIn(log: string): string | undefined {
  const [, file, line, message] = /^(.+):(\d+)\r?\n(?:.*\n){1,4}?\w*Error: (.*)/m.exec(log) ?? [];
  if (!file) return undefined;
  return `${message} (${relative('', file.startsWith('file:') ? fileURLToPath(file) : file)}:${line})`;
}

/** A JavaScript bot, in a process of its own. All that it prints is its log. */
export class ModuleBot {
  private readonly process: BotProcess;
  /** Answers are queued, because a bot can report a failure before it is asked for a move. */
  private readonly answers: Answer[] = [];
  private onAnswer: () => void = () => undefined;

  constructor(
    { command: file, cwd }: Program,
    readonly log: BotLog,
  ) {
    const NODE_PATH = [packageFile('dist/cli/bots/modules'), process.env.NODE_PATH]
      .filter(Boolean)
      .join(delimiter);
    this.process = new BotProcess(
      process.execPath,
      [
        `--max-old-space-size=${HEAP_MB}`,
        '--disable-warning=MODULE_TYPELESS_PACKAGE_JSON',
        packageFile('dist/cli/bots/module-host.js'),
        file,
      ],
      {
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
        serialization: 'advanced',
        env: { NODE_PATH },
        cwd,
      },
      log,
    );
    const { child } = this.process;
    this.process.forwardLog(child.stdout);
    child.on('message', (answer: Answer) => {
      this.answers.push(answer);
      this.onAnswer();
    });
  }

  /** Whether the process can be reused: it is still running, and has not failed between moves. */
  get isReady(): boolean {
    return this.process.child.connected && this.answers.length === 0;
  }

  async move(turn: Turn, seed: number): Promise<unknown> {
    const { process: bot, answers } = this;
    const answered = new Promise<null>((resolve) => (this.onAnswer = () => resolve(null)));
    bot.child.send({ turn, seed } satisfies Question, () => undefined);
    const ending = await Promise.race([bot.flooded, answered, bot.ended]);
    const answer = answers.shift();
    if (answer && 'cells' in answer) return answer.cells;
    const { tail } = this.log;
    if (!answer && /heap out of memory/.test(tail)) throw new BotFault({ key: 'out-of-memory' });
    const error = answer?.error ?? causeIn(tail) ?? `it exited (${ending ?? 'exit status 0'})`;
    throw new BotFault({ key: 'failed', error });
  }

  stop(): void {
    this.process.abandon();
  }
}
