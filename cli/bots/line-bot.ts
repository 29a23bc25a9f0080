// A bot in any language, by the line protocol in docs/bots.md.
import { legalSquares } from '../../shared/bots/toolkit.ts';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { quoted } from '../../shared/formats/lines.ts';
import { type Cell, rowsOf } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { BotFault, BotProcess } from './bot-process.ts';

/** The longest answer that is read. It is several times the longest legal one. */
const LONGEST_ANSWER = 65_536;

/** With no `args`, `command` goes to the shell. */
export interface Program {
  readonly command: string;
  readonly args?: readonly string[];
}

function questionOf(turn: Turn, seed: number): string {
  const { settings, side, round, budget, position } = turn;
  const { rounds, generations, edges, scoring } = settings;
  const lines = {
    ...{ side, round, rounds, budget, generations, edges, scoring },
    seed: seed >>> 0,
    board: rowsOf(position.board).join(' '),
    territory: rowsOf(position.territory).join(' '),
    legal: legalSquares(turn).join(' '),
  };
  return `${Object.entries(lines)
    .map(([key, value]) => `${key} ${value}\n`)
    .join('')}go\n`;
}

function parseAnswer(line: string): Cell[] {
  try {
    return parseCoordinates(line).map(({ cell }) => cell);
  } catch {
    throw new BotFault(
      `answered ${quoted(line.trim())}, which is not a list such as "3,4 5,6". Print notes to standard error.`,
    );
  }
}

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
  return cause ? `: ${cause.slice(0, 300)}` : '';
}

/**
 * Runs one program for one match. The program may keep running between moves, or exit after each.
 */
export class LineBot {
  private process: BotProcess | null = null;
  private unread = '';
  private onOutput: () => void = () => undefined;

  constructor(private readonly program: Program) {}

  /** Whether the bot has printed no part of the awaited answer. */
  get isSilent(): boolean {
    return this.unread === '';
  }

  async move(turn: Turn, seed: number): Promise<Cell[]> {
    const question = questionOf(turn, seed);
    // A bot that exits after each move may still be exiting when it is asked again, so an
    // unanswered question is repeated to a new process.
    const line =
      (this.process && (await this.ask(this.process, question))) ??
      (await this.ask(this.start(), question));
    if (line === null) throw new BotFault('ended without an answer');
    return parseAnswer(line);
  }

  stop(): void {
    this.process?.abandon();
  }

  private start(): BotProcess {
    const { command, args } = this.program;
    const started = (this.process = new BotProcess(command, args ?? [], { shell: !args }));
    started.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      if ((this.unread += text).length > LONGEST_ANSWER) started.flood();
      else this.onOutput();
    });
    return started;
  }

  /** Returns the bot's answer, or null if it exits with status 0 and no answer. */
  private async ask(bot: BotProcess, question: string): Promise<string | null> {
    this.requireNoExtraOutput();
    bot.beginMove();
    const answered = new Promise<null>((resolve) => {
      this.onOutput = () => this.unread.includes('\n') && resolve(null);
    });
    bot.child.stdin?.write(question);
    const failure = await Promise.race([bot.flooded, answered, bot.ended]);
    if (failure) throw new BotFault(`crashed (${failure})${causeIn(bot.log)}`);
    if (this.unread === '') return null;
    const [line] = this.unread.split('\n');
    this.unread = this.unread.slice(line.length);
    // Parse the line before checking for more: a stray debug message is the likelier fault, and its
    // error is more helpful.
    parseAnswer(line);
    this.requireNoExtraOutput();
    return line;
  }

  private requireNoExtraOutput(): void {
    if (this.unread.trim())
      throw new BotFault('flooded its output: it printed more than one line for a move');
    this.unread = '';
  }
}
