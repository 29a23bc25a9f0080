// The referee's side of the line protocol in docs/bots.md.
import { wakeSquares } from '../analysis/wake.ts';
import { legalSquares, simulate } from '../bots/toolkit.ts';
import { parseCoordinates } from '../formats/coordinates.ts';
import { quoted } from '../formats/lines.ts';
import { type Cell, otherSide, rowsOf } from '../life/board.ts';
import { draftFault, makeTurn, type Turn } from '../match/placement.ts';
import { Playouts } from '../match/playouts.ts';
import type { Position } from '../match/position.ts';
import { messageOf } from '../text/refusal.ts';
import { BotFault } from './faults.ts';

/** The longest line that is read from a bot. It is several times the longest legal one. */
export const LONGEST_LINE = 65_536;

const REQUEST =
  /^\s*(simulate|boards|wake)\b(.*?)(?:\bagainst\b(.*?))?(?:\bseed\s+(\d{1,10})\s*)?$/s;

function boardsOf({ board, territory }: Position): { board: string; territory: string } {
  return { board: rowsOf(board).join(' '), territory: rowsOf(territory).join(' ') };
}

function cellsIn(text: string): Cell[] {
  return parseCoordinates(text).map(({ cell }) => cell);
}

/** Reads the line with which a bot makes its move. */
export function parseMove(line: string): Cell[] {
  try {
    return cellsIn(line);
  } catch {
    throw new BotFault({ key: 'unreadable-answer', line: quoted(line.trim()) });
  }
}

/** One move's conversation with a bot: the question, and the replies to its requests. */
export class Conversation {
  private readonly playouts: Playouts;
  private readonly enemyTurn: Turn;

  constructor(
    private readonly turn: Turn,
    private readonly seed: number,
  ) {
    const { settings, position, side } = turn;
    this.playouts = new Playouts(settings, position);
    this.enemyTurn = makeTurn(settings, position, otherSide(side));
  }

  question(): string {
    const { settings, side, round, budget, position } = this.turn;
    const { rounds, generations, edges, scoring } = settings;
    const lines = {
      ...{ side, round, rounds, budget, generations, edges, scoring },
      seed: this.seed >>> 0,
      ...boardsOf(position),
      legal: legalSquares(this.turn).join(' '),
    };
    return `${Object.entries(lines)
      .map(([key, value]) => `${key} ${value}\n`)
      .join('')}go\n`;
  }

  /** The reply to a request, with its line break. It is null for any other line, which is the move. */
  replyTo(line: string): string | null {
    const [, request, own, enemy = '', seed = '0'] = REQUEST.exec(line) ?? [];
    if (!request) return null;
    try {
      return `${this.answer(request, cellsIn(own), cellsIn(enemy), Number(seed))}\n`;
    } catch (error) {
      return `illegal ${messageOf(error)}\n`;
    }
  }

  private answer(request: string, own: Cell[], enemy: Cell[], seed: number): string {
    const { turn, playouts } = this;
    if (request === 'wake') return ['wake', ...wakeSquares(turn, own)].join(' ');
    const [ownFault, enemyFault] = [draftFault(turn, own), draftFault(this.enemyTurn, enemy)];
    if (ownFault || enemyFault) throw new Error(ownFault ?? `For the enemy: ${enemyFault}`);
    if (request === 'boards') {
      const { board, territory } = boardsOf(simulate(turn, own, enemy, seed));
      return `board ${board} territory ${territory}`;
    }
    const [blue, orange] = turn.side === 'blue' ? [own, enemy] : [enemy, own];
    playouts.run([blue], [orange], turn.settings.generations, seed);
    const { score, live } = playouts;
    return `score ${score.blue} ${score.orange} live ${live.blue} ${live.orange}`;
  }
}
