import { FORECAST_SEED, forecastOf } from '../analysis/forecast.ts';
import { chooseDraft } from '../bots/search.ts';
import { bySide, type Cell, cellsOf } from '../life/board.ts';
import { randomBelow, seededRandom } from '../life/random.ts';
import { makeTurn, placementFault, type Turn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { positionAfter } from '../match/round.ts';
import { parseSettings } from '../match/settings.ts';
import { centredOn, orientations } from '../patterns/shape.ts';
import { STAMPS } from '../patterns/stamps.ts';
import { t } from '../text/translate.ts';
import type { Puzzle } from './puzzle.ts';

/** Par is the fifteenth best of 300 stamps. The very best would be a fluke that nobody could aim for. */
const SAMPLE_SIZE = 300;
const PAR_RANK = 15;

/** The date in UTC, as `2030-01-31`, so that it is the same everywhere. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailyId(day: string): string {
  return `daily-${day}`;
}

/** The date of the day that was so many before `time`. */
export function dayBefore(time: number, days: number): string {
  return dayOf(time - days * 24 * 60 * 60_000);
}

/** Whether some text is a real date, written as `dayOf` writes it. */
export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && dayOf(Date.parse(text)) === text
  );
}

/** How many dailies in a row have a star. Today's, while it has none, does not break the streak. */
export function streakOf(stars: Readonly<Record<string, number>>, now: number): number {
  const isSolved = (daysAgo: number): boolean => stars[dailyId(dayBefore(now, daysAgo))] > 0;
  let daysAgo = 1;
  while (isSolved(daysAgo)) daysAgo++;
  return daysAgo - 1 + Number(isSolved(0));
}

/** Legal moves of one stamp each, turned and placed at random. */
export function randomStamps(turn: Turn, count: number, random: () => number): Cell[][] {
  const shapes = STAMPS.flatMap(({ cells }) => orientations(cells));
  const squares = cellsOf(turn.legal, turn.side);
  const moves = [];
  while (moves.length < count) {
    const shape = shapes[randomBelow(random, shapes.length)];
    const cells = centredOn(shape, squares[randomBelow(random, squares.length)]);
    if (!placementFault(turn, cells)) moves.push(cells);
  }
  return moves;
}

/**
 * A position from a seeded Campaign between two bots whose play never changes. Par is the gain of one
 * well placed stamp.
 */
export function dailyPuzzle(day: string): Puzzle {
  const random = seededRandom(Number(day.replaceAll('-', '')));
  const settings = parseSettings({ mode: 'campaign' });
  let position = emptyPosition(settings);
  for (const rounds = 1 + randomBelow(random, 3); position.round < rounds;) {
    const placements = bySide((side) =>
      chooseDraft('medium', makeTurn(settings, position, side), random),
    );
    position = positionAfter(settings, position, placements, FORECAST_SEED);
  }

  const turn = makeTurn(settings, position, 'blue');
  const { cells: solution, gain: par } = randomStamps(turn, SAMPLE_SIZE, random)
    .map((cells) => ({ cells, gain: forecastOf(turn, cells).gain }))
    .sort((a, b) => b.gain - a.gain)[PAR_RANK - 1];
  return {
    id: dailyId(day),
    // With no zone the time is local, so the date reads the same everywhere.
    title: t('Daily position, {day, date, medium}', { day: new Date(`${day}T12:00`) }),
    tip: t(
      'One stamp can make par, which is three stars. Aim its wake at land that is not yours yet.',
    ),
    turn,
    goal: 'gain',
    stars: [Math.ceil(par * 0.5), Math.ceil(par * 0.75), par],
    solution,
  };
}
