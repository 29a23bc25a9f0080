// Running and testing the bot that is open.
import { batch, signal } from '@preact/signals';
import type { Level } from '../../shared/bots/bot.ts';
import { type BySide, bySide, type Side } from '../../shared/life/board.ts';
import type { Language } from '../../shared/protocol/contests.ts';
import { pairingsOf, scheduleOf } from '../../shared/referee/schedule.ts';
import { AnalysisThread } from '../match/analysis.ts';
import {
  botContender,
  type Contender,
  levelContender,
  type LoggedGame,
  playLoggedGame,
  resuming,
  TOURNAMENT_SEED,
  wasStopped,
} from '../sandbox/games.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { toError } from '../ui/text.ts';
import type { SavedBot } from './saved-bots.ts';

export const TEST_GAMES = 20;

/** One game of a bot against a level. */
export interface Trial {
  /** The bot as it was when it played. */
  readonly bot: SavedBot;
  readonly level: Level;
  readonly side: Side;
  readonly game: LoggedGame;
}

export type Task = 'starting' | 'running' | 'testing';

/** The games of a test, each as the bot's side and the seed. They are the command line's too. */
const GAMES = Array.from(
  scheduleOf(pairingsOf(['bot'], ['level']), TEST_GAMES, TOURNAMENT_SEED),
  ({ isSwapped, seed }): { side: Side; seed: number } => ({
    side: isSwapped ? 'orange' : 'blue',
    seed,
  }),
);

export class Trials {
  readonly task = signal<Task | null>(null);
  readonly shown = signal<Trial | null>(null);
  /** The games of the last test, until something else is run. */
  readonly tested = signal<readonly Trial[]>([]);
  /** A failure that is not the bot's. */
  readonly error = signal<Error | null>(null);
  private sandbox: Sandbox | null = null;
  private thread: AnalysisThread | null = null;
  private nextGame = 0;
  /** It changes at each stop, so that work which was stopped can tell. */
  private epoch = 0;

  /** Starts the language, so that it is ready by the first run. */
  prepare(language: Language): Sandbox {
    if (this.sandbox?.language !== language) {
      this.stop();
      this.sandbox = new Sandbox(language);
    }
    return this.sandbox;
  }

  /** Each run is the next game of a test, but one that ended in a fault is played again. */
  run(bot: SavedBot, level: Level): void {
    void this.perform('running', bot, level, async (sidesFor) => {
      const { side, seed } = GAMES[this.nextGame % TEST_GAMES];
      const game = await playLoggedGame(sidesFor(side), seed);
      if (game.faults.length === 0) this.nextGame++;
      this.tested.value = [];
      this.shown.value = { bot, level, side, game };
    });
  }

  runAgain(bot: SavedBot, { level, side, game: earlier }: Trial, round: number): void {
    void this.perform('running', bot, level, async (sidesFor) => {
      const sides = sidesFor(side);
      const resumed = bySide((each) => resuming(sides[each], earlier, each, round));
      this.shown.value = { bot, level, side, game: await playLoggedGame(resumed, earlier.seed) };
    });
  }

  /** It ends early if the bot has to be stopped, and shows the first game that went wrong. */
  test(bot: SavedBot, level: Level): void {
    void this.perform('testing', bot, level, async (sidesFor) => {
      [this.tested.value, this.shown.value] = [[], null];
      for (const { side, seed } of GAMES) {
        const game = await playLoggedGame(sidesFor(side), seed);
        const trial = { bot, level, side, game };
        batch(() => {
          this.tested.value = [...this.tested.value, trial];
          if (game.faults.length > 0) this.shown.value ??= trial;
        });
        if (wasStopped(game, side)) break;
      }
      this.shown.value ??= this.tested.value[0];
    });
  }

  /** Ends any game under way, and frees the sandbox. The results stay. */
  stop(): void {
    this.epoch++;
    this.sandbox?.close();
    this.thread?.close();
    [this.sandbox, this.thread, this.task.value] = [null, null, null];
  }

  private async perform(
    task: Task,
    bot: SavedBot,
    level: Level,
    work: (sidesFor: (side: Side) => BySide<Contender>) => Promise<void>,
  ): Promise<void> {
    if (this.task.value) return;
    const sandbox = this.prepare(bot.language);
    const { epoch } = this;
    const own = botContender(bot.name, bot.source, sandbox);
    const opponent = levelContender(level, (this.thread ??= new AnalysisThread()));
    [this.task.value, this.error.value] = ['starting', null];
    try {
      await sandbox.ready();
      if (epoch !== this.epoch) return;
      this.task.value = task;
      await work((side) => bySide((each) => (each === side ? own : opponent)));
      this.task.value = null;
    } catch (error) {
      if (epoch !== this.epoch) return;
      this.stop();
      this.error.value = toError(error);
    }
  }
}
