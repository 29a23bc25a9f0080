export interface Pair {
  readonly a: string;
  readonly b: string;
  winsA: number;
  winsB: number;
  draws: number;
}

export interface Standing {
  readonly bot: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The share of points taken, a draw counting half, with its 95% interval. */
  readonly score: number;
  readonly interval: readonly [number, number];
}

/** The normal quantile for a 95% interval. */
const Z = 1.96;

/** The Wilson score interval, which stays accurate for few matches and for shares near 0 or 1. */
export function intervalOf(share: number, games: number): [number, number] {
  const correction = Z ** 2 / games;
  const middle = (share + correction / 2) / (1 + correction);
  const spread = (Z * Math.sqrt((share * (1 - share) + correction / 4) / games)) / (1 + correction);
  return [Math.max(0, middle - spread), Math.min(1, middle + spread)];
}

export function standingsOf(pairs: readonly Pair[]): Standing[] {
  const rows = pairs.flatMap(({ a, b, winsA, winsB, draws }) => [
    { bot: a, wins: winsA, losses: winsB, draws },
    { bot: b, wins: winsB, losses: winsA, draws },
  ]);
  const standings = [...new Set(rows.map(({ bot }) => bot))].map((bot) => {
    const total = (field: 'wins' | 'losses' | 'draws'): number =>
      rows.reduce((sum, row) => sum + (row.bot === bot ? row[field] : 0), 0);
    const [wins, losses, draws] = [total('wins'), total('losses'), total('draws')];
    const score = (wins + draws / 2) / (wins + losses + draws);
    return { bot, wins, losses, draws, score, interval: intervalOf(score, wins + losses + draws) };
  });
  return standings.sort((first, second) => second.score - first.score);
}

export function tableOf(pairs: readonly Pair[]): string[] {
  const standings = standingsOf(pairs);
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
    ...standings.map(({ bot, wins, losses, draws, score, interval }) =>
      row(bot, [wins, losses, draws, percent(score)], interval.map(percent).join(' to ')),
    ),
  ];
}
