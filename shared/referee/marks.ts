import { makeCsv } from '../text/csv.ts';
import { gamesIn, shareOf, type Standing } from './standings.ts';

/** Whole numbers read alike in a spreadsheet of any language, which decimals do not. */
function wholePercent(share: number): number {
  return Math.round(share * 100);
}

/** The standings as CSV, with a column for the score against each of `opponents`. */
export function marksCsv(standings: readonly Standing[], opponents: readonly string[]): string {
  const header = [
    ...['bot', 'games', 'wins', 'draws', 'losses', 'faults', 'score', 'score low', 'score high'],
    ...opponents.map((opponent) => `against ${opponent}`),
    'first fault',
  ];
  const rows = standings.map(({ bot, total, score, interval, byOpponent, firstFault }) => [
    ...[bot, gamesIn(total), total.wins, total.draws, total.losses, total.faults],
    ...[score, ...interval].map(wholePercent),
    ...opponents.map((opponent) => {
      const tally = byOpponent.get(opponent);
      return tally ? wholePercent(shareOf(tally)) : '';
    }),
    firstFault,
  ]);
  return makeCsv(header, rows);
}
