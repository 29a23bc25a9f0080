// A tournament's results as the command line prints them.
import { otherSide, SIDES } from '../shared/life/board.ts';
import type { Result } from '../shared/match/result.ts';
import type { Pairing, ScheduledGame } from '../shared/referee/schedule.ts';
import { ranked, Standing } from '../shared/referee/standings.ts';

interface Pair {
  readonly a: string;
  readonly b: string;
  winsA: number;
  winsB: number;
  /** These include the games in which both bots failed. */
  draws: number;
}

/** Here `losses` and `draws` include the `faults`, as they did before those were counted. */
interface PrintedStanding {
  readonly bot: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly faults: number;
  readonly score: number;
  readonly interval: readonly [number, number];
}

export class Results {
  private readonly pairs: Pair[];
  private readonly byBot: Map<string, Standing>;

  constructor(pairings: readonly Pairing<string>[]) {
    this.pairs = pairings.map(({ a, b }) => ({ a, b, winsA: 0, winsB: 0, draws: 0 }));
    const bots = pairings.flatMap(({ a, b }) => [a, b]);
    this.byBot = new Map(bots.map((bot) => [bot, new Standing(bot)]));
  }

  get standings(): Standing[] {
    return ranked(this.byBot.values());
  }

  add({ pair, isSwapped, players }: ScheduledGame<string>, result: Result): void {
    const { winner } = result;
    this.pairs[pair][!winner ? 'draws' : (winner === 'orange') === isSwapped ? 'winsA' : 'winsB']++;
    for (const side of SIDES)
      this.byBot.get(players[side])?.add(result, side, players[otherSide(side)]);
  }

  toJSON(): { pairs: Pair[]; standings: PrintedStanding[] } {
    const { pairs } = this;
    const standings = this.standings.map(({ bot, total, score, interval }) => {
      const { wins, faults } = total;
      const draws = pairs.reduce(
        (sum, { a, b, draws }) => sum + draws * (Number(a === bot) + Number(b === bot)),
        0,
      );
      const losses = total.losses + total.draws + faults - draws;
      return { bot, wins, losses, draws, faults, score, interval };
    });
    return { pairs, standings };
  }

  table(): string {
    const { pairs, standings } = this.toJSON();
    const width = Math.max(3, ...standings.map(({ bot }) => bot.length));
    const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
    const row = (name: string, cells: (string | number)[], last: string): string =>
      `${name.padEnd(width)}${cells.map((cell) => String(cell).padStart(8)).join('')}  ${last}`;
    return [
      ...pairs.map(
        ({ a, b, winsA, winsB, draws }) =>
          `${a} against ${b}: ${winsA} won, ${winsB} lost, ${draws} drawn`,
      ),
      '',
      row('Bot', ['Won', 'Lost', 'Drawn', 'Score'], '95% interval'),
      ...standings.map(({ bot, wins, losses, draws, faults, score, interval }) =>
        row(
          bot,
          [wins, losses, draws, percent(score)],
          `${interval.map(percent).join(' to ')}${faults > 0 ? `  (failed in ${faults})` : ''}`,
        ),
      ),
    ].join('\n');
  }
}
