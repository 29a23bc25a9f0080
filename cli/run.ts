import { layOut, patternOf, resized } from '../shared/formats/layout.ts';
import { sizeName } from '../shared/formats/limits.ts';
import type { Pattern } from '../shared/formats/pattern.ts';
import { forGrid } from '../shared/formats/read.ts';
import { parseRule } from '../shared/formats/rules.ts';
import { population, type Size } from '../shared/life/board.ts';
import { Engine } from '../shared/life/engine.ts';
import { touchesEdge } from '../shared/life/runs.ts';
import { CourseOutput, headerOf } from './course-output.ts';
import { print, readPatternFile, warn, withFileName } from './files.ts';
import { NO_PROGRESS, startProgress } from './progress.ts';

export interface RunOptions {
  readonly size?: Size;
  readonly wrap?: boolean;
  readonly rule?: string;
  readonly summary?: boolean;
  readonly unbounded?: boolean;
  readonly memory?: number;
  readonly out?: string;
}

/** Loads a file into an engine. If the pattern has no grid, the board is the pattern plus a margin. */
export async function load(
  file: string,
  options: RunOptions,
): Promise<{ engine: Engine; pattern: Pattern }> {
  const chosen = options.rule === undefined ? null : parseRule(options.rule);
  const size = options.size ?? chosen?.grid;
  const read = await readPatternFile(file);
  const pattern = await withFileName(file, () =>
    size ? resized(forGrid(read), size) : forGrid(read),
  );
  const board = layOut(pattern);
  const edges = options.wrap ? 'wrap' : ((chosen?.grid ?? pattern.grid)?.edges ?? 'dead');
  const world = {
    width: board.width,
    height: board.height,
    edges,
    rule: chosen?.rule ?? pattern.rule,
  };
  return { engine: new Engine(world).load(board, 0, pattern.seed), pattern };
}

export async function run(file: string, generations: number, options: RunOptions): Promise<void> {
  const writeLast =
    options.out && (await import('./pattern-output.ts')).lastGenerationWriter(options.out);
  const { engine, pattern } = await load(file, options);
  const header = (): string => headerOf(engine.generation, population(engine.census));
  const output = options.summary ? null : new CourseOutput();
  // No bar is needed while boards are scrolling by on the terminal.
  const progress =
    output && process.stdout.isTTY ? NO_PROGRESS : await startProgress('generations', generations);

  for (let watchEdge = pattern.grid === null; ; engine.step()) {
    if (watchEdge && touchesEdge(engine.board)) {
      watchEdge = false;
      progress.clear();
      warn(
        `A cell reached the edge of the ${sizeName(engine.board)} grid at generation ${engine.generation}. Give it more room with --size.`,
      );
    }
    if (output) await output.add(header(), engine.board, engine.world.rule);
    if (engine.generation >= generations || engine.extinct) break;
    progress.update(engine.generation);
  }
  progress.clear();
  await (output ? output.flush() : print(header()));
  const { rule, edges } = engine.world;
  if (writeLast)
    await writeLast(pattern, patternOf(engine.board, rule, edges), BigInt(engine.generation));
}
