import { appendFile, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, parse } from 'node:path';
import { bySide } from '../shared/life/board.ts';
import type { Mode } from '../shared/match/modes.ts';
import { parseSettings } from '../shared/match/settings.ts';
import { marksCsv } from '../shared/referee/marks.ts';
import { describeFault, playGame } from '../shared/referee/match.ts';
import { pairingsOf, scheduleOf } from '../shared/referee/schedule.ts';
import { plainText } from '../shared/text/words.ts';
import { SHELL_PREFIX } from './bots/programs.ts';
import { BotRunner } from './bots/runner.ts';
import { withFileName, writeText } from './files.ts';
import { startProgress } from './progress.ts';
import { Results } from './standings.ts';

export interface TournamentOptions {
  readonly against?: readonly string[];
  readonly games: number;
  readonly mode: Mode;
  readonly rounds?: number;
  readonly start?: 'shuffled';
  readonly seed: number;
  readonly timeout: number;
  readonly replays?: string;
  readonly csv?: string;
  readonly json?: boolean;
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
  given: readonly string[],
  options: TournamentOptions,
): Promise<void> {
  const { games, seed, mode, rounds, replays, csv } = options;
  const against = [...new Set(options.against)];
  // A pattern such as *.py may take in an opponent too.
  const bots = given.filter((bot) => !against.includes(bot));
  const pairings = pairingsOf(bots, against);
  if (pairings.length === 0) throw new Error('A tournament needs at least two bots.');
  const settings = parseSettings({ mode, rounds });
  const isShuffled = options.start !== undefined;

  // Each thread plays one match at a time, so that waiting for a thread never counts against a bot.
  const threads = Math.min(availableParallelism(), pairings.length * games);
  const runner = new BotRunner([...bots, ...against], threads, options.timeout);
  const progress = await startProgress('games', pairings.length * games);
  const queue = scheduleOf(pairings, games, seed);
  const results = new Results(pairings);
  let played = 0;

  const playQueue = async (): Promise<void> => {
    for (const game of queue) {
      const { players, number } = game;
      const { replay, faults } = await playGame(
        { settings, players, seed: game.seed, isShuffled },
        bySide((side) =>
          runner.seat(players[side], plainText(`[${players[side]}, game ${number}] `)),
        ),
      );
      results.add(game, replay.result);
      if (faults.length > 0) progress.clear();
      for (const fault of faults)
        console.error(plainText(`Game ${number}: ${describeFault(fault, players)}`));
      const file = `${number}-${fileNameOf(players.blue)}-${fileNameOf(players.orange)}.json`;
      if (replays) await writeText(join(replays, file), `${JSON.stringify(replay)}\n`);
      progress.update(++played);
    }
  };
  try {
    // A path that cannot be written is better found before the games than after them.
    if (replays) await withFileName(replays, () => mkdir(replays, { recursive: true }));
    if (csv && csv !== '-') await withFileName(csv, () => appendFile(csv, ''));
    await Promise.all(Array.from({ length: threads }, playQueue));
  } finally {
    progress.clear();
    await runner.close();
  }
  if (csv !== '-') console.log(options.json ? JSON.stringify(results) : results.table());
  if (csv) await writeText(csv, marksCsv(results.standings, against));
}
