import type { Language } from '../../shared/protocol/contests.ts';
import { BotFault } from '../../shared/referee/faults.ts';
import { MOVE_SECONDS, type SeatedBot } from '../../shared/referee/match.ts';
import { parseJson } from '../../shared/text/check.ts';
import { worksOffline } from '../browser/app.ts';
import { isServerReachable, missingPartText } from '../browser/missing-parts.ts';
import { MessageError, toError } from '../ui/text.ts';
import { Frame } from './frame.ts';
import type { Question, Report } from './messages.ts';
import { pythonFiles } from './python-files.ts';
import { gameText } from './sentences.ts';

/** Python takes a few seconds to start, and far longer on a slow computer that is busy. */
const START_MS = 90_000;

type Outcome = Exclude<Report, { type: 'log' }>;

/** Runs the bots of one author, one game at a time. Two authors never share one. */
export class Sandbox {
  private frame: Frame | null = null;
  private starting: Promise<Frame> | null = null;
  private readonly closing = new AbortController();

  /** It starts at once, so as to be ready by the first move. */
  constructor(readonly language: Language) {
    void this.restart();
  }

  /** Resolves when a bot can be run. Its failure is no fault of the bot's, and a later call tries again. */
  async ready(): Promise<Frame> {
    const frame = await (this.starting ?? this.restart());
    return (await frame.isAlive()) ? frame : this.restart();
  }

  /** `onLog` is given what the bot prints, with the round. */
  seat(source: string, onLog: (round: number, text: string) => void): SeatedBot {
    let frame: Frame | null = null;
    return {
      move: async (turn, seed) => {
        const isNewGame = frame === null;
        frame ??= await this.ready();
        return this.ask(frame, { source, isNewGame, turn, seed }, (text) =>
          onLog(turn.round, text),
        );
      },
      leave: () => undefined,
    };
  }

  /** A move that is under way rejects. */
  close(): void {
    this.closing.abort();
    this.frame?.close();
  }

  private async ask(
    frame: Frame,
    question: Question,
    onLog: (text: string) => void,
  ): Promise<unknown> {
    frame.ask(question);
    const outcome = await this.outcomeFrom(frame, MOVE_SECONDS * 1000, onLog);
    if (outcome?.type === 'move') return parseJson(outcome.json);
    if (outcome?.type === 'fault') {
      if (outcome.isFatal) void this.restart();
      throw new BotFault(outcome.fault, outcome.line);
    }
    const wasAlive = await frame.isAlive();
    void this.restart();
    throw new BotFault(
      wasAlive ? { key: 'too-slow', seconds: MOVE_SECONDS } : { key: 'out-of-memory' },
    );
  }

  /** The frame's next report other than a log; null if none comes in time. */
  private outcomeFrom(
    frame: Frame,
    ms: number,
    onLog?: (text: string) => void,
  ): Promise<Outcome | null> {
    const { signal } = this.closing;
    let timer: number;
    return new Promise<Outcome | null>((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(toError(signal.reason));
      timer = window.setTimeout(() => resolve(null), ms);
      frame.onReport = (report) => (report.type === 'log' ? onLog?.(report.text) : resolve(report));
    }).finally(() => {
      clearTimeout(timer);
      frame.onReport = () => undefined;
    });
  }

  private restart(): Promise<Frame> {
    this.frame?.close();
    const starting = (this.starting = this.start());
    starting.catch(() => (this.starting = null));
    return starting;
  }

  private async start(): Promise<Frame> {
    const missing = new MessageError(missingPartText, { key: 'part-missing' });
    const python =
      this.language === 'python' ? await pythonFiles().catch(() => Promise.reject(missing)) : null;
    const isOffline = worksOffline() && !(await isServerReachable());
    this.closing.signal.throwIfAborted();
    const frame = (this.frame = new Frame(python, isOffline));
    const outcome = await Promise.race([this.outcomeFrom(frame, START_MS), frame.failedToLoad]);
    if (outcome?.type === 'ready') return frame;
    frame.close();
    if (outcome?.type !== 'fault' || outcome.fault.key !== 'failed') throw missing;
    throw new MessageError(gameText, { key: 'start-failed', error: outcome.fault.error });
  }
}
