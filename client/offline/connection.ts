import { type Cell, otherSide } from '../../shared/life/board.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { RoomListener } from '../../shared/protocol/connection.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { RoundStream } from '../../shared/protocol/round-stream.ts';
import { detailOf, Refusal } from '../../shared/text/refusal.ts';
import { findBotMove } from '../match/analysis.ts';
import { loadMatch, type OfflineMatch, saveMatch } from './record.ts';
import { applyCommand, closingPosition, reveal, viewOf } from './rules.ts';

/** Stands in for a `RoomConnection`, so that the room's screen can play a match that is kept in the browser. */
export class OfflineConnection {
  private readonly lifetime = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private position: Position | null = null;
  private stream: { round: number; frames: RoundStream } | null = null;
  /** The computer's move for a round. Its cells are null while it thinks. */
  private botMove: { round: number; cells: Cell[] | null } | null = null;
  /** The last view sent, as JSON. */
  private sent = '';

  constructor(
    private readonly id: string,
    private readonly listener: Pick<RoomListener, 'view' | 'position' | 'refused'>,
  ) {
    // Another tab may have the same match open.
    addEventListener('storage', () => this.updateIn(0), { signal: this.lifetime.signal });
    this.updateIn(0);
  }

  now(): number {
    return Date.now();
  }

  async send(command: Command): Promise<Receipt> {
    const match = applyCommand(loadMatch(this.id), command);
    saveMatch(match);
    this.updateIn(0);
    return Promise.resolve({ side: match.side, revision: match.draft.revision });
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.timer);
  }

  private updateIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.lifetime.signal.aborted) return;
    this.timer = setTimeout(() => {
      try {
        this.update();
      } catch (error) {
        this.fail(error);
      }
    }, ms);
  }

  private fail(error: unknown): void {
    this.listener.refused(
      error instanceof Refusal ? error : new Refusal('unavailable', detailOf(error)),
    );
  }

  private update(): void {
    const now = this.now();
    let match = loadMatch(this.id);
    const cells = match.result ? null : this.botCellsFor(match);
    if (cells && match.draft.locked) saveMatch((match = reveal(match, cells, now)));
    this.sendFrames(match, now);
    const view = viewOf(match, cells !== null, now);
    const text = JSON.stringify(view);
    if (text !== this.sent) this.listener.view(view);
    this.sent = text;
    const next = this.stream?.frames.nextTime ?? Infinity;
    if (next < Infinity) this.updateIn(next - now);
  }

  /** Starts the computer thinking about this round, if it has not begun. */
  private botCellsFor(match: OfflineMatch): Cell[] | null {
    const round = match.rounds.length + 1;
    if (this.botMove?.round === round) return this.botMove.cells;
    const move: typeof this.botMove = (this.botMove = { round, cells: null });
    const turn = makeTurn(match.settings, closingPosition(match), otherSide(match.side));
    findBotMove(match.level, turn, this.lifetime.signal).then(
      (cells) => {
        move.cells = cells;
        this.updateIn(0);
      },
      (error: unknown) => this.fail(error),
    );
    return null;
  }

  private sendFrames({ settings, rounds, latest, start }: OfflineMatch, now: number): void {
    const show = (frame: string): void =>
      this.listener.position((this.position = parseFrame(frame, this.position)));
    if (!latest) return void (start && !this.position && show(start.snapshot));
    if (this.stream?.round !== rounds.length) {
      const frames = new RoundStream(settings, rounds[rounds.length - 1], latest);
      Array.from(frames.skipTo(now));
      this.stream = { round: rounds.length, frames };
      show(frames.snapshot());
    }
    while (this.stream.frames.nextTime <= now) show(this.stream.frames.next());
  }
}
