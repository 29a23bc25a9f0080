// Tells what a pattern is, or what it becomes, by running it alone on a plane with no edge.
import type { Cell } from '../life/board.ts';
import { boxOf } from '../patterns/shape.ts';
import { isRefusal } from '../text/refusal.ts';
import { cellAt } from './colony.ts';
import { gunOf, rhythmOf, settlingOf, type Snapshot } from './fates.ts';
import { apgcodeOf, censusOf, type Count, courseOf } from './objects.ts';
import { type Run, runOf, type Subject } from './runs.ts';

const MOST_GENERATIONS = 40_000;

/** In cells stepped, or their equal in HashLife's nodes. It takes a few seconds. */
const MOST_WORK = 16_000_000;

/** An apgcode needs every phase written out, so there are limits on a phase's side and on the total cells. */
const APGCODE_SIDE = 512;
const APGCODE_CELLS = 500_000;

interface Repeating {
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  readonly period: number;
  /** How far it moves in a period: right, and down. */
  readonly move: Cell;
  readonly speed: string | null;
  readonly apgcode: string | null;
}

type Fate =
  | Repeating
  | { readonly kind: 'gun'; readonly gunPeriod: number; readonly fires: readonly Count[] }
  /** The census of one that dies out is empty. */
  | { readonly kind: 'settles'; readonly lifespan: number; readonly census: readonly Count[] }
  | {
      readonly kind: 'growing' | 'unsettled';
      readonly generations: number;
      readonly population: number;
    };

export type Identification = Fate & { readonly hasTwoColours: boolean; readonly usedCoin: boolean };

export interface IdentifyProgress {
  readonly generation: number;
  /** How much of the limit on work or on generations has been used, from 0 to 1. */
  readonly share: number;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Such as "c/4", "2c/5" or, for one that moves as a knight does, "(2,1)c/6". */
function speedOf(dx: number, dy: number, period: number): string {
  const [most, least] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  if (least !== 0 && least !== most) return `(${most},${least})c/${period}`;
  const factor = gcd(most, period);
  return `${most === factor ? '' : most / factor}c${period === factor ? '' : `/${period / factor}`}`;
}

function* repeating(
  run: Run,
  period: number,
  move: Cell,
  cells: number,
): Generator<void, Repeating> {
  const moves = move.some(Boolean);
  const kind = moves ? 'spaceship' : period === 1 ? 'still life' : 'oscillator';
  const found = { kind, period, move, speed: moves ? speedOf(...move, period) : null } as const;
  const first = cells <= APGCODE_CELLS && run.colony();
  if (!first) return { ...found, apgcode: null };
  const phases = [first];
  while (phases.length < period)
    yield void phases.push(run.stepper.step(phases[phases.length - 1]));
  const boxes = phases.map((phase) => boxOf([...phase.keys()].map(cellAt)));
  const fits = boxes.every(({ width, height }) => Math.max(width, height) <= APGCODE_SIDE);
  return { ...found, apgcode: fits ? apgcodeOf({ phases, move }) : null };
}

/** Runs until the fate is known. It adds to `populations`, and to `notes` what holds if it is stopped first. */
function* search(
  run: Run,
  populations: number[],
  notes: { fallback?: Fate },
): Generator<void, Fate> {
  const snapshots: Snapshot[] = [];
  for (let generation = 0, nextLook = 0; ; generation++) {
    if (run.population === 0) return { kind: 'settles', lifespan: generation, census: [] };
    const move = generation > 0 && run.moveFromStart();
    if (move)
      return yield* repeating(
        run,
        generation,
        move,
        populations.reduce((a, b) => a + b),
      );
    if (generation === nextLook && !notes.fallback) {
      nextLook += Math.max(64, generation >> 4);
      const fate = yield* lookAt(run, populations, snapshots);
      if (fate?.willRepeat) notes.fallback = fate;
      else if (fate) return fate;
    }
    yield* run.step();
    populations.push(run.population);
  }
}

/** `willRepeat` marks objects that were there from the start and move alike, so that the whole has a period. */
function* lookAt(
  run: Run,
  populations: readonly number[],
  snapshots: Snapshot[],
): Generator<void, (Fate & { willRepeat?: boolean }) | null> {
  const colony = run.colony();
  if (!colony) return null;
  const present = { generation: populations.length - 1, colony };
  snapshots.push(present);
  const rhythm = rhythmOf(populations);
  if (!rhythm) return null;
  if (rhythm.growth > 0) {
    const gun = yield* gunOf(present, rhythm, run.stepper);
    return gun && { kind: 'gun', ...gun };
  }
  const settling = yield* settlingOf(snapshots, rhythm, run.stepper);
  if (!settling) return null;
  const { lifespan, objects } = settling;
  const speeds = new Set(objects.map((object) => String(courseOf(object).speed)));
  return {
    kind: 'settles',
    lifespan,
    census: censusOf(objects),
    willRepeat: lifespan === 0 && speeds.size === 1,
  };
}

function unfinished(populations: readonly number[]): Fate {
  const generations = populations.length - 1;
  const peakOf = (part: number[]): number => part.reduce((a, b) => Math.max(a, b), 0);
  const [early, late] = [
    populations.slice(0, generations >> 1),
    populations.slice(generations >> 1),
  ];
  const kind = generations >= 4 && peakOf(late) > 1.1 * peakOf(early) ? 'growing' : 'unsettled';
  return { kind, generations, population: populations[generations] };
}

/** It yields often, so that the caller can show progress or stop. A repeat is compared exactly, and not by hash. */
export function* identify(
  subject: Subject,
  mostWork = MOST_WORK,
): Generator<IdentifyProgress, Identification> {
  const run = runOf(subject);
  const populations = [run.population];
  const notes: { fallback?: Fate } = {};
  const hasTwoColours = run.stepper.rule.kind === 'p2life';
  const withColours = (fate: Fate): Identification => ({
    ...fate,
    hasTwoColours,
    usedCoin: run.usedCoin,
  });
  try {
    for (const steps = search(run, populations, notes); ;) {
      const { done, value } = steps.next();
      if (done) return withColours(value);
      const generation = populations.length - 1;
      const share = Math.max(generation / MOST_GENERATIONS, run.stepper.work / mostWork);
      if (share >= 1) break;
      yield { generation, share };
    }
  } catch (error) {
    // Running out of memory, or out of reach, is a limit like the others.
    if (!isRefusal(error, 'busy')) throw error;
  }
  return withColours(notes.fallback ?? unfinished(populations));
}
