import { type Cell, cellsOf } from '../life/board.ts';
import type { LifeRule } from '../life/rule.ts';
import { advance } from '../plane/advance.ts';
import { boardOfPlane } from '../plane/boards.ts';
import { moved } from '../plane/editing.ts';
import { boundsOf, type Plane, populationOf, samePlane } from '../plane/plane.ts';
import { pluralise } from '../text/words.ts';
import { makeApgcode } from './apgcode.ts';

const LONGEST_PERIOD = 20_000;

/**
 * The work limit, in HashLife nodes computed, takes a few seconds. A large pattern reaches it
 * before the longest period.
 */
const MOST_WORK = 5_000_000;

/**
 * An apgcode needs every phase written out, so there are limits on a phase's side and on the total
 * cells.
 */
const APGCODE_SIDE = 512;
const APGCODE_CELLS = 500_000;

export interface Identification {
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'other';
  /** These are null for `other`. `dx` and `dy` are how far it moves in a period: right, and down. */
  readonly period: number | null;
  readonly dx: number | null;
  readonly dy: number | null;
  readonly speed: string | null;
  readonly apgcode: string | null;
  /** For `other`: how many generations were tried, and whether it then had no cell. */
  readonly tried?: number;
  readonly died?: boolean;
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

function* apgcodeOf(
  start: Plane,
  rule: LifeRule,
  prefix: string,
  period: number,
): Generator<void, string | null> {
  const phases: Cell[][] = [];
  for (let [plane, cells] = [start, 0]; phases.length < period;) {
    const bounds = boundsOf(plane);
    cells += Number(populationOf(plane));
    if (
      !bounds ||
      bounds.width > APGCODE_SIDE ||
      bounds.height > APGCODE_SIDE ||
      cells > APGCODE_CELLS
    )
      return null;
    const size = { width: Number(bounds.width), height: Number(bounds.height) };
    phases.push(cellsOf(boardOfPlane(plane, [bounds.x, bounds.y], size), 'blue'));
    for (const progress of advance(plane, rule, 1n)) yield void (plane = progress.plane);
  }
  return makeApgcode(prefix, phases);
}

/**
 * Runs a pattern until it repeats, in the same place or another. The comparison is exact, and not
 * by hash. It yields often, so that the caller can stay responsive. The caller must keep `start`
 * from being garbage-collected; see `resetPlanes`.
 */
export function* identify(start: Plane, rule: LifeRule): Generator<void, Identification> {
  const [first, population] = [boundsOf(start), populationOf(start)];
  let [plane, period, work] = [start, 0, 0];
  while (first && plane.root !== 0 && period < LONGEST_PERIOD && work < MOST_WORK) {
    const workBefore = work;
    for (const progress of advance(plane, rule, 1n)) {
      [plane, work] = [progress.plane, workBefore + progress.work];
      yield;
    }
    period++;
    const bounds = populationOf(plane) === population ? boundsOf(plane) : null;
    if (bounds?.width !== first.width || bounds.height !== first.height) continue;
    const by = [bounds.x - first.x, bounds.y - first.y] as const;
    if (!samePlane(moved(start, by), plane)) continue;

    const [dx, dy] = by.map(Number);
    const moves = dx !== 0 || dy !== 0;
    const kind = moves ? 'spaceship' : period === 1 ? 'still life' : 'oscillator';
    const prefix = {
      spaceship: `xq${period}`,
      oscillator: `xp${period}`,
      'still life': `xs${population}`,
    }[kind];
    const apgcode = yield* apgcodeOf(start, rule, prefix, period);
    return { kind, period, dx, dy, speed: moves ? speedOf(dx, dy, period) : null, apgcode };
  }
  return {
    kind: 'other',
    period: null,
    dx: null,
    dy: null,
    speed: null,
    apgcode: null,
    tried: period,
    died: plane.root === 0,
  };
}

export function describeIdentification({
  kind,
  period,
  dx,
  dy,
  speed,
  apgcode,
  tried = 0,
  died,
}: Identification): string {
  if (kind === 'other' && died)
    return tried === 0
      ? 'There is no cell.'
      : `It dies out after ${pluralise(tried, 'generation')}.`;
  if (kind === 'other')
    return `It is not as it was in any of ${tried.toLocaleString('en')} generations, so no still life, oscillator or spaceship was found.`;
  const direction = `${dy ? (dy < 0 ? 'north' : 'south') : ''}${dx && dy ? '-' : ''}${dx ? (dx < 0 ? 'west' : 'east') : ''}`;
  const what = {
    'still life': 'A still life',
    oscillator: `An oscillator of period ${period}`,
    spaceship: `A spaceship of period ${period}, going ${direction} at ${speed}`,
  }[kind];
  return `${what}.${apgcode ? ` Its apgcode is ${apgcode}.` : ''}`;
}
