// The rules of a match against the computer with no server. It has no clock, rating or spectators.
import { botName } from '../../shared/bots/bot.ts';
import { type BySide, bySide, type Cell, otherSide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { emptyPosition, type Position, scoreOf } from '../../shared/match/position.ts';
import { makeReplay, type Replay } from '../../shared/match/replay.ts';
import { resultByEmptyOpening } from '../../shared/match/result.ts';
import { findSettling, Playback } from '../../shared/match/round.ts';
import { shuffledStart } from '../../shared/match/shuffle.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { makeSnapshot, parseFrame } from '../../shared/protocol/frames.ts';
import { parseNewRoom } from '../../shared/protocol/new-room.ts';
import { lastDeltaTime, roundEndTime, roundFrames } from '../../shared/protocol/round-stream.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import type { SeatView, View } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { OFFLINE_PREFIX } from './ids.ts';
import { loadMatch, type OfflineMatch, saveMatch } from './record.ts';

type Terms = Pick<OfflineMatch, 'settings' | 'forecast' | 'testRuns' | 'side' | 'name' | 'level'>;

function emptyDraft(revision: number): OfflineMatch['draft'] {
  return { cells: [], locked: false, revision, testRunsUsed: 0, tested: [] };
}

function runToEnd<T>(steps: Generator<void, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Stores a new match, and gives its id. */
function addMatch(terms: Terms, wanted: 'shuffled' | Position | null): string {
  const isShuffled = wanted === 'shuffled';
  const position = isShuffled ? shuffledStart(terms.settings, Math.random) : wanted;
  const id = OFFLINE_PREFIX + makeToken().slice(0, 12);
  saveMatch({
    ...terms,
    id,
    start: position && {
      kind: isShuffled ? 'shuffled' : 'position',
      snapshot: makeSnapshot(position),
    },
    startedAt: Date.now(),
    draft: emptyDraft(0),
    rounds: [],
    latest: null,
    result: null,
    rematch: null,
  });
  return id;
}

/** Starts the match that this request for a room asks for, and gives its id. */
export function startMatch(request: object, seat: Pick<Terms, 'side' | 'name' | 'level'>): string {
  const { settings, options, start } = parseNewRoom(request);
  const { forecast, testRuns } = options;
  return addMatch({ settings: { ...settings, seconds: null }, forecast, testRuns, ...seat }, start);
}

export function closingPosition({ latest, start, settings }: OfflineMatch): Position {
  const snapshot = latest?.closing ?? start?.snapshot;
  return snapshot ? parseFrame(snapshot) : emptyPosition(settings);
}

export function namesIn({ side, name, level }: OfflineMatch): BySide<string> {
  return bySide((each) => (each === side ? name : botName(level)));
}

/** The page's editor has checked the cells, so this checks only what a second tab could have changed. */
export function applyCommand(match: OfflineMatch, command: Command): OfflineMatch {
  const { draft, rounds, result, settings, side, start } = match;
  if (command.type === 'rematch') {
    const again = start && (start.kind === 'shuffled' ? 'shuffled' : parseFrame(start.snapshot));
    return {
      ...match,
      rematch: match.rematch ?? addMatch({ ...match, side: otherSide(side) }, again),
    };
  }
  if (result) throw new Refusal('not-now', { key: 'match-over' });
  if ('round' in command && command.round !== rounds.length + 1)
    throw new Refusal('not-now', { key: 'round-not-open', round: command.round });
  switch (command.type) {
    case 'sit':
      return { ...match, name: command.name ?? match.name };
    case 'draft': {
      const { cells, locked, revision } = command;
      if (revision !== draft.revision) throw new Refusal('stale', { key: 'draft-stale' });
      return { ...match, draft: { ...draft, cells, locked, revision: revision + 1 } };
    }
    case 'test': {
      if (command.used <= draft.testRunsUsed) throw new Refusal('stale', { key: 'test-run-stale' });
      const tested = [...draft.tested, command.cells ?? []];
      return { ...match, draft: { ...draft, testRunsUsed: command.used, tested } };
    }
    case 'resign': {
      const score = scoreOf(settings, closingPosition(match));
      return { ...match, result: { winner: otherSide(side), reason: 'resignation', score } };
    }
    default:
      throw new Refusal('not-now', { key: 'unreachable' });
  }
}

export function reveal(match: OfflineMatch, botCells: Cell[], now: number): OfflineMatch {
  const { settings, rounds, draft, start } = match;
  const placements = bySide((side) => (side === match.side ? draft.cells : botCells));
  const unplayed = rounds.length === 0 && !start ? resultByEmptyOpening(placements) : null;
  if (unplayed) return { ...match, result: unplayed };
  const seed = randomSeed(Math.random);
  const playback = new Playback(settings).reveal(closingPosition(match), placements, seed);
  const opening = makeSnapshot(playback);
  const settled = runToEnd(findSettling(playback));
  return {
    ...match,
    draft: emptyDraft(draft.revision + 1),
    rounds: [...rounds, { placements, seed, revealedAt: now, settled }],
    latest: { opening, closing: makeSnapshot(playback) },
    result: playback.result,
  };
}

export function viewOf(match: OfflineMatch, hasBotMoved: boolean, now: number): View {
  const { id, settings, forecast, testRuns, side, level, draft, rounds, result } = match;
  const last = rounds.at(-1);
  const isRunning = last !== undefined && now < roundEndTime(settings, last);
  const seats = bySide((each): SeatView => ({
    name: namesIn(match)[each],
    bot: each === side ? null : level,
    locked: !isRunning && !result && (each === side ? draft.locked : hasBotMoved),
    ...{ player: null, program: false, deleted: false, rating: null, said: null, goneSince: null },
  }));
  const facts = {
    ...{ id, settings, forecast, testRuns, seats, you: side, round: rounds.length },
    ...{ code: null, arena: null, rated: false, days: null, spectators: 0, reaction: null },
    start: match.start?.kind ?? null,
    series: { blue: 0, orange: 0, draws: 0 },
  };
  const settled = last && now >= lastDeltaTime(settings, last) ? last.settled : null;
  if (isRunning) {
    const { revealedAt, placements } = last;
    return { ...facts, phase: 'running', revealedAt, placements, settled };
  }
  if (result) {
    const rematch = { offers: bySide(() => false), room: match.rematch };
    return { ...facts, phase: 'finished', result, ratings: null, settled, rematch };
  }
  return {
    ...facts,
    phase: 'placing',
    round: rounds.length + 1,
    draft,
    deadline: null,
    claimAt: null,
  };
}

export function replayOf(id: string): Replay {
  const match = loadMatch(id);
  const { settings, result, start } = match;
  if (!result) throw new Refusal('not-now', { key: 'no-replay-yet' });
  const rounds = match.rounds.map(({ placements, seed }) => ({ placements, seed }));
  const players = namesIn(match);
  return makeReplay({ settings, players, rounds, result }, start && parseFrame(start.snapshot));
}

export function lastRoundFramesOf(id: string): string[] {
  const { settings, rounds, latest } = loadMatch(id);
  const round = rounds.at(-1);
  if (!round || !latest) throw new Refusal('not-now', { key: 'no-round-ended' });
  return runToEnd(roundFrames(settings, latest.opening, round.seed));
}
