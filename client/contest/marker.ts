// Plays a contest's games in the host's browser, several at a time.
import { SIDES } from '../../shared/life/board.ts';
import { BotFault, type Fault } from '../../shared/referee/faults.ts';
import { faultOf } from '../../shared/referee/match.ts';
import { AnalysisThread } from '../match/analysis.ts';
import {
  botContender,
  type Contender,
  levelContender,
  type LoggedGame,
  MOST_STOPS,
  playLoggedGame,
  wasStopped,
} from '../sandbox/games.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { isBot, type MarkedBot, type PlannedGame, type BotOrLevel } from './plan.ts';

/** A lane plays one game at a time. There are no more lanes than cores, so no bot waits for one. */
const MOST_LANES = 3;

/**
 * Starting Python takes seconds, and keeping it takes memory. So where all play all, a lane keeps so
 * many bots, and has each opponent in turn play them all.
 */
const BOTS_PER_BATCH = 3;

interface Job {
  readonly sourceOf: (bot: MarkedBot) => Promise<string>;
  readonly onPlayed: (planned: PlannedGame, game: LoggedGame) => Promise<void>;
  /** Told of the bots that are in a sandbox, whenever that changes. */
  readonly onRunning: (bots: readonly MarkedBot[]) => void;
  readonly signal: AbortSignal;
}

/** The games in batches that share their bots, and within each by opponent. */
function batchesOf(games: readonly PlannedGame[]): PlannedGame[][] {
  const firsts = [...new Set(games.map(({ pair }) => pair[0]))];
  const seconds = [...new Set(games.map(({ pair }) => pair[1]))];
  const size = seconds.some(isBot) ? BOTS_PER_BATCH : 1;
  const batches: PlannedGame[][] = [];
  for (const game of games.toSorted(
    (a, b) => seconds.indexOf(a.pair[1]) - seconds.indexOf(b.pair[1]),
  ))
    (batches[Math.floor(firsts.indexOf(game.pair[0]) / size)] ??= []).push(game);
  return batches;
}

function forfeiting({ name }: MarkedBot, fault: Fault): Contender {
  return {
    name,
    isNotRun: true,
    seat: () => ({ move: () => Promise.reject(new BotFault(fault)), leave: () => undefined }),
  };
}

/** One go through some games, in one or several lanes. */
class Pass {
  /** The games that must be played again with nothing else running. */
  readonly doubtful: PlannedGame[] = [];
  /** Each bot's latest faults, for as long as every game has had to stop it. */
  private readonly stops = new Map<BotOrLevel, Fault[]>();
  private readonly running = new Map<Sandbox, MarkedBot>();
  private readonly threads: AnalysisThread[];
  private readonly closing = new AbortController();

  constructor(
    private readonly job: Job,
    lanes: number,
  ) {
    this.threads = Array.from({ length: lanes }, () => new AnalysisThread());
  }

  async play(games: readonly PlannedGame[]): Promise<void> {
    const batches = batchesOf(games).values();
    this.job.signal.onabort = () => this.close();
    try {
      await Promise.all(
        this.threads.map(async (thread) => {
          for (const batch of batches) await this.playBatch(batch, thread);
        }),
      );
    } finally {
      this.close();
    }
  }

  private close(): void {
    this.closing.abort();
    for (const each of [...this.running.keys(), ...this.threads]) each.close();
    this.job.onRunning([]);
  }

  private async playBatch(batch: readonly PlannedGame[], thread: AnalysisThread): Promise<void> {
    const { job, running, stops } = this;
    const sandboxes = new Map<MarkedBot, Sandbox>();
    const contenderFor = async (player: BotOrLevel): Promise<Contender> => {
      if (!isBot(player)) return levelContender(player, thread);
      const lastStop = stops.get(player)?.at(MOST_STOPS - 1);
      if (lastStop) return forfeiting(player, lastStop);
      const source = await job.sourceOf(player);
      this.closing.signal.throwIfAborted();
      const sandbox = sandboxes.get(player) ?? new Sandbox(player.language);
      sandboxes.set(player, sandbox);
      job.onRunning([...running.set(sandbox, player).values()]);
      return botContender(player.name, source, sandbox);
    };

    for (const [at, planned] of batch.entries()) {
      const { players, seed } = planned;
      const [blue, orange] = [await contenderFor(players.blue), await contenderFor(players.orange)];
      await this.record(planned, await playLoggedGame({ blue, orange }, seed));
      for (const [bot, sandbox] of sandboxes) {
        if (batch.findLastIndex(({ pair }) => pair.includes(bot)) > at) continue;
        sandbox.close();
        sandboxes.delete(bot);
        running.delete(sandbox);
      }
    }
  }

  private async record(planned: PlannedGame, game: LoggedGame): Promise<void> {
    this.closing.signal.throwIfAborted();
    for (const side of SIDES) {
      const player = planned.players[side];
      const earlier = this.stops.get(player) ?? [];
      const fault = faultOf(game, side)?.fault;
      if (fault && wasStopped(game, side)) this.stops.set(player, [...earlier, fault]);
      else if (earlier.length < MOST_STOPS) this.stops.delete(player);
    }
    // Sandboxes may share a process, so one that runs out of memory can take the others with it.
    const isDoubtful =
      this.threads.length > 1 && game.faults.some(({ fault }) => fault.key === 'out-of-memory');
    if (isDoubtful) this.doubtful.push(planned);
    else await this.job.onPlayed(planned, game);
  }
}

/** It rejects if it is aborted, or if something fails that is no bot's fault. */
export async function playGames(games: readonly PlannedGame[], job: Job): Promise<void> {
  const together = new Pass(job, Math.min(MOST_LANES, navigator.hardwareConcurrency || 1));
  await together.play(games);
  job.signal.throwIfAborted();
  if (together.doubtful.length > 0) await new Pass(job, 1).play(together.doubtful);
}
