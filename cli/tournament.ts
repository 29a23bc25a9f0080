import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, parse } from 'node:path';
import { mix, seededRandom } from '../shared/life/random.ts';
import type { Mode } from '../shared/match/modes.ts';
import { parseSettings } from '../shared/match/settings.ts';
import { shuffledStart } from '../shared/match/shuffle.ts';
import { plainText } from '../shared/text/words.ts';
import { playBotMatch } from './bots/match.ts';
import { BotRunner, checkBotExists, SHELL_PREFIX } from './bots/runner.ts';
import { type Pair, standingsOf, tableOf } from './bots/standings.ts';
import { withFileName, writeText } from './files.ts';
import { startProgress } from './progress.ts';

export interface TournamentOptions {
  readonly games: number;
  readonly mode: Mode;
  readonly start?: 'shuffled';
  readonly seed: number;
  readonly timeout: number;
  readonly replays?: string;
  readonly json?: boolean;
}

function* schedule(
  pairs: readonly Pair[],
  games: number,
): Generator<{ pair: Pair; number: number; swapped: boolean }> {
  for (const [index, pair] of pairs.entries()) {
    for (let game = 0; game < games; game++)
      yield { pair, number: index * games + game + 1, swapped: game % 2 === 1 };
  }
}

/** A bot's name for use in a file name. A command may hold characters that a file name may not. */
function fileNameOf(bot: string): string {
  return bot.startsWith(SHELL_PREFIX)
    ? bot
        .slice(SHELL_PREFIX.length)
        .replace(/[^\p{L}\p{N}]+/gu, '_')
        .slice(-40)
    : parse(bot).name;
}

export async function tournament(
  bots: readonly string[],
  options: TournamentOptions,
): Promise<void> {
  const { games, seed, replays } = options;
  if (bots.length < 2) throw new Error('A tournament needs at least two bots.');
  bots.forEach(checkBotExists);
  if (replays) await withFileName(replays, () => mkdir(replays, { recursive: true }));
  const settings = parseSettings({ mode: options.mode });
  const pairs = bots.flatMap((a, index) =>
    bots.slice(index + 1).map((b): Pair => ({ a, b, winsA: 0, winsB: 0, draws: 0 })),
  );

  // Each thread plays one match at a time, so that waiting for a thread never counts against a bot.
  const threads = Math.min(availableParallelism(), pairs.length * games);
  const runner = new BotRunner(threads, options.timeout);
  const progress = await startProgress('games', pairs.length * games);
  const queue = schedule(pairs, games);
  let played = 0;

  const playQueue = async (): Promise<void> => {
    for (const { pair, number, swapped } of queue) {
      const players = swapped ? { blue: pair.b, orange: pair.a } : { blue: pair.a, orange: pair.b };
      const gameSeed = mix(seed) + number;
      const start = options.start ? shuffledStart(settings, seededRandom(mix(gameSeed))) : null;
      const { replay, faults } = await playBotMatch(runner, settings, players, gameSeed, start);
      const { winner } = replay.result;
      pair[winner === null ? 'draws' : (winner === 'orange') === swapped ? 'winsA' : 'winsB']++;
      if (faults.length > 0) progress.clear();
      for (const fault of faults) console.error(plainText(`Game ${number}: ${fault}`));
      const file = `${number}-${fileNameOf(players.blue)}-${fileNameOf(players.orange)}.json`;
      if (replays) await writeText(join(replays, file), `${JSON.stringify(replay)}\n`);
      progress.update(++played);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, playQueue));
  } finally {
    progress.clear();
    await runner.close();
  }
  console.log(
    options.json
      ? JSON.stringify({ pairs, standings: standingsOf(pairs) })
      : tableOf(pairs).join('\n'),
  );
}
