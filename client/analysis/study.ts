// What is on the analysis board: some lines of play, and the place in one of them that is shown.
import * as z from 'zod/mini';
import { FORECAST_SEED } from '../../shared/analysis/forecast.ts';
import { type Side, SIDES } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings, type Settings } from '../../shared/match/settings.ts';
import { sameCells } from '../../shared/patterns/shape.ts';
import { makeSnapshot, parseFrame } from '../../shared/protocol/frames.ts';
import { type PlayedRound, playedRoundSchema } from '../practice/stored-moves.ts';

const lineSchema = z.object({
  settings: z.pipe(z.unknown(), z.transform(parseSettings)),
  /** The snapshot frame of the line's first position. */
  start: z.string(),
  rounds: z.readonly(z.array(playedRoundSchema)),
  /** Rounds that have been drafted and not run, by how many rounds come before them. */
  drafts: z.partialRecord(z.string(), playedRoundSchema),
});

export const studySchema = z.object({
  lines: z.readonly(z.array(lineSchema)),
  line: z.int(),
  /** How many of that line's rounds have been played to reach the position shown. */
  at: z.int(),
  /** The side that is being drafted for. */
  side: z.enum(SIDES),
});

export type Line = z.infer<typeof lineSchema>;
export type Study = z.infer<typeof studySchema>;

const NO_MOVES: PlayedRound = { placements: { blue: [], orange: [] }, seed: FORECAST_SEED };

export function newLine(
  settings: Settings,
  start: Position,
  rounds: readonly PlayedRound[] = [],
): Line {
  return { settings, start: makeSnapshot(start), rounds, drafts: {} };
}

export function newStudy(line: Line, side: Side = 'blue', at = 0): Study {
  return { lines: [line], line: 0, at, side };
}

/** A line's first position, and the one after each of its rounds. */
export function positionsIn({ settings, start, rounds }: Line): Position[] {
  const positions = [parseFrame(start)];
  for (const [at, { placements, seed }] of rounds.entries())
    positions.push(positionAfter(settings, positions[at], placements, seed));
  return positions;
}

/** The line that is shown. */
export function lineOf({ lines, line }: Study): Line {
  return lines[line];
}

/** The position that is shown. */
export function positionOf(study: Study): Position {
  return positionsIn(lineOf(study))[study.at];
}

/** The next round as the line has it, before any change to its drafts. */
export function roundOf(study: Study): PlayedRound {
  return lineOf(study).rounds.at(study.at) ?? NO_MOVES;
}

/** Both sides' drafts for the next round, and its coin. */
export function draftOf(study: Study): PlayedRound {
  return lineOf(study).drafts[study.at] ?? roundOf(study);
}

function withLine(study: Study, change: Partial<Line>): Study {
  const lines = study.lines.map((line, at) => (at === study.line ? { ...line, ...change } : line));
  return { ...study, lines };
}

export function withDraft(study: Study, draft: PlayedRound | undefined): Study {
  return withLine(study, { drafts: { ...lineOf(study).drafts, [study.at]: draft } });
}

function withNewLine(study: Study, line: Line): Study {
  const lines = [...study.lines, line];
  return { ...study, lines, line: lines.length - 1, at: line.rounds.length };
}

export function isSameRound(a: PlayedRound, b: PlayedRound): boolean {
  return (
    a.seed === b.seed && SIDES.every((side) => sameCells(a.placements[side], b.placements[side]))
  );
}

/** Moves on by a round. If the line already goes on in another way, it stays, and a new one branches off. */
export function afterRun(study: Study, { placements, seed }: PlayedRound): Study {
  const { at } = study;
  const line = lineOf(study);
  const draft = { placements, seed };
  const rounds = [...line.rounds.slice(0, at), draft];
  const cleared = withDraft(study, undefined);
  if (at === line.rounds.length) return { ...withLine(cleared, { rounds }), at: at + 1 };
  if (isSameRound(draft, line.rounds[at])) return { ...cleared, at: at + 1 };
  return withNewLine(cleared, { ...line, rounds, drafts: {} });
}

/**
 * Shows a position that was set up by hand. It takes the place of a line in which nothing has been
 * played, and otherwise begins a new one.
 */
export function afterSetUp(study: Study, settings: Settings, position: Position): Study {
  // A position at or past the match's end could not be played from, so the match begins again.
  const round = position.round < settings.rounds ? position.round : 0;
  const line = newLine(settings, { ...position, round, generation: round * settings.generations });
  const { rounds, drafts } = lineOf(study);
  return rounds.length === 0 ? withLine(study, { ...line, drafts }) : withNewLine(study, line);
}

export function withoutLine(study: Study, removed: number): Study {
  const lines = study.lines.filter((_, at) => at !== removed);
  const line = Math.max(0, removed <= study.line ? study.line - 1 : study.line);
  return { ...study, lines, line, at: Math.min(study.at, lines[line].rounds.length) };
}
