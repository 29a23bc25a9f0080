import * as z from 'zod/mini';
import type { Box, Side, Size } from '../life/board.ts';
import { EDGES } from '../life/rule.ts';
import { check, wholeNumber } from '../text/check.ts';
import { Refusal } from '../text/refusal.ts';
import { MODE_DEFAULTS, MODES } from './modes.ts';

export const RANGES = {
  width: [8, 128],
  height: [8, 128],
  cells: [3, 1000],
  rounds: [1, 20],
  reinforcements: [1, 200],
  generations: [1, 2000],
  speed: [1, 60],
  seconds: [10, 900],
} as const;

/**
 * The most generations in a whole match. Stored replays are checked against it, so it must never
 * fall.
 */
const MOST_GENERATIONS = 5000;

const settingsSchema = z.strictObject({
  mode: z.enum(MODES),
  width: wholeNumber(...RANGES.width),
  height: wholeNumber(...RANGES.height),
  cells: wholeNumber(...RANGES.cells),
  rounds: wholeNumber(...RANGES.rounds),
  reinforcements: wholeNumber(...RANGES.reinforcements),
  generations: wholeNumber(...RANGES.generations),
  speed: wholeNumber(...RANGES.speed),
  seconds: z.nullable(wholeNumber(...RANGES.seconds)),
  scoring: z.enum(['territory', 'population']),
  edges: z.enum(EDGES),
  public: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;

const choicesSchema = z.partial(settingsSchema);

export function homeZone({ width, height }: Size, side: Side): Box {
  const columns = Math.floor((width - 2) / 2);
  return { x: side === 'blue' ? 0 : width - columns, y: 0, width: columns, height };
}

/** Fills in whatever the input leaves out from its mode's defaults, or refuses it. */
export function parseSettings(input: unknown): Settings {
  const chosen = check(choicesSchema, input, 'The settings object');
  const { mode = 'duel', width = 48, height = 32 } = chosen;
  const zone = homeZone({ width, height }, 'blue');
  const squares = zone.width * zone.height;
  // A crowded zone dies at once, so a default budget fills at most a quarter of it.
  const quarterZone = Math.floor(squares / 4);
  const settings: Settings = {
    mode,
    width,
    height,
    cells: chosen.cells ?? Math.min(36, quarterZone),
    rounds: chosen.rounds ?? MODE_DEFAULTS[mode].rounds,
    reinforcements: chosen.reinforcements ?? Math.min(8, quarterZone),
    generations: chosen.generations ?? MODE_DEFAULTS[mode].generations,
    speed: chosen.speed ?? 10,
    seconds: chosen.seconds === undefined ? 120 : chosen.seconds,
    scoring: chosen.scoring ?? 'territory',
    edges: chosen.edges ?? 'dead',
    public: chosen.public ?? false,
  };
  if (settings.cells > squares) {
    throw new Refusal('invalid', {
      key: 'cells-over-zone',
      field: 'cells',
      max: squares,
      width,
      height,
    });
  }
  checkLength(settings);
  return settings;
}

export function checkLength(settings: Settings): void {
  if (lastGeneration(settings) <= MOST_GENERATIONS) return;
  throw new Refusal('invalid', {
    key: 'match-too-long',
    field: 'generations',
    max: Math.floor(MOST_GENERATIONS / settings.rounds),
    rounds: settings.rounds,
    total: MOST_GENERATIONS,
  });
}

/** How many cells a side may place in a round. Rounds count from 1. */
export function budgetFor(settings: Settings, round: number): number {
  return round === 1 ? settings.cells : settings.reinforcements;
}

/** The generation on which a round ends; by default, the last round. */
export function lastGeneration(settings: Settings, round = settings.rounds): number {
  return round * settings.generations;
}
