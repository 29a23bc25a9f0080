// A bot in any language, by the line protocol in docs/bots.md.
import type { Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { BotFault } from '../../shared/referee/faults.ts';
import { Conversation, LONGEST_LINE, parseMove } from '../../shared/referee/line-protocol.ts';
import { BotProcess } from './bot-process.ts';
import type { BotLog } from './log.ts';
import type { Program } from './programs.ts';

/** A bot may ask many times before it reads a reply, but not without end. */
const MOST_UNREAD_REPLY_BYTES = 16 * 2 ** 20;

/**
 * Finds the line of a crash's log that most likely names the cause: Java's first, or Python's last.
 */
function causeIn(log: string): string {
  const lines = log
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const cause =
    lines.find((line) => /^Exception in thread|\.java:\d+: error/.test(line)) ?? lines.at(-1);
  return cause?.slice(0, 300) ?? '';
}

/**
 * Runs one program for one match. The program may keep running between moves, or exit after each.
 */
export class LineBot {
  private process: BotProcess | null = null;
  private unread = '';
  private hasPrinted = false;
  private onOutput: () => void = () => undefined;

  constructor(
    private readonly program: Program,
    readonly log: BotLog,
  ) {}

  /** Whether the bot has printed nothing on standard output in this game, as if it did not flush. */
  get isSilent(): boolean {
    return !this.hasPrinted && !this.program.isPython;
  }

  async move(turn: Turn, seed: number): Promise<Cell[]> {
    const conversation = new Conversation(turn, seed);
    // A bot that exits after each move may still be exiting when it is asked again, so an
    // unanswered question is repeated to a new process.
    const cells =
      (this.process && (await this.ask(this.process, conversation))) ??
      (await this.ask(this.start(), conversation));
    if (cells === null)
      throw new BotFault({ key: this.program.isPython ? 'never-played' : 'no-answer' });
    return cells;
  }

  stop(): void {
    this.process?.abandon();
  }

  private start(): BotProcess {
    const { command, args, cwd, env } = this.program;
    const options = { shell: !args, cwd, env };
    const started = (this.process = new BotProcess(command, args ?? [], options, this.log));
    started.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.hasPrinted = true;
      this.unread += text;
      this.onOutput();
      if (this.unread.length > LONGEST_LINE) started.flood();
    });
    return started;
  }

  /** Returns the bot's move, or null if it exits with status 0 and no answer. */
  private async ask(bot: BotProcess, conversation: Conversation): Promise<Cell[] | null> {
    this.requireNoExtraOutput();
    const answered = new Promise<null>((resolve) => {
      this.onOutput = () => {
        this.answerRequests(bot, conversation);
        if (this.unread.includes('\n')) resolve(null);
      };
    });
    bot.child.stdin?.write(conversation.question());
    const ending = await Promise.race([bot.flooded, answered, bot.ended]);
    this.onOutput = () => undefined;
    if (ending) throw new BotFault({ key: 'crashed', ending, error: causeIn(this.log.tail) });
    if (this.unread === '') return null;
    const [line] = this.unread.split('\n');
    this.unread = this.unread.slice(line.length);
    // Parse the line before checking for more: a stray debug message is the likelier fault, and its
    // error is more helpful.
    const cells = parseMove(line);
    this.requireNoExtraOutput();
    return cells;
  }

  /** Answers the requests at the start of the unread output, up to any line that is the move. */
  private answerRequests(bot: BotProcess, conversation: Conversation): void {
    let replies = '';
    for (let end; (end = this.unread.indexOf('\n')) >= 0;) {
      const reply = conversation.replyTo(this.unread.slice(0, end));
      if (reply === null) break;
      replies += reply;
      this.unread = this.unread.slice(end + 1);
    }
    const { stdin } = bot.child;
    if (replies) stdin?.write(replies);
    if ((stdin?.writableLength ?? 0) > MOST_UNREAD_REPLY_BYTES) bot.flood();
  }

  private requireNoExtraOutput(): void {
    if (this.unread.trim()) throw new BotFault({ key: 'two-answers' });
    this.unread = '';
  }
}
