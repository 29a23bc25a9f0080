// What the page says about any match: its terms before it, and its result after it.
import { type BySide, otherSide, type Side } from '../../shared/life/board.ts';
import type { Result } from '../../shared/match/result.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { isPractice } from '../../shared/match/test-runs.ts';
import type { MatchMessage, ResultMessage, Terms } from './sentences.ts';
import { type MatchTerms, type TermLabel, unusualTerms } from './terms.ts';

/** The settings, with the time to place in the largest unit that gives a whole number. */
function paramsOf({ settings, days }: MatchTerms): Terms {
  if (days) return { ...settings, time: days, unit: 'day' };
  const seconds = settings.seconds ?? 0;
  return seconds % 60 === 0
    ? { ...settings, time: seconds / 60, unit: 'minute' }
    : { ...settings, time: seconds, unit: 'second' };
}

function optionsOf({ forecast = true, testRuns, rated, days }: MatchTerms): MatchMessage[] {
  const messages: MatchMessage[] = [];
  if (days) messages.push({ key: 'is-by-days' });
  if (rated) messages.push({ key: 'is-rated' });
  if (testRuns !== undefined && isPractice({ forecast, testRuns }))
    messages.push({ key: 'is-practice' });
  return messages;
}

/** The rounds, the clock and the options, for someone deciding whether to sit down. */
export function termsInBrief(terms: MatchTerms): MatchMessage[] {
  const params = paramsOf(terms);
  const timed =
    params.rounds === 1 ? 'brief-timed' : terms.days ? 'brief-by-days' : 'brief-halving';
  return [{ ...params, key: params.time === 0 ? 'brief-untimed' : timed }, ...optionsOf(terms)];
}

/** The same for the matches of an arena, which always have a clock. */
export function arenaTermsInBrief(terms: MatchTerms): MatchMessage[] {
  const key = terms.settings.rounds === 1 ? 'each-match-timed' : 'each-match-halving';
  return [{ ...paramsOf(terms), key }, ...optionsOf(terms)];
}

/** The terms that `termsInBrief` and `arenaTermsInBrief` always give. */
const TOLD_IN_BRIEF: readonly TermLabel['key'][] = ['rounds', 'seconds', 'days', 'practice'];

/** Whatever else differs from the defaults. */
export function otherUnusualTerms(terms: MatchTerms): TermLabel[] {
  return unusualTerms(terms).filter(({ key }) => !TOLD_IN_BRIEF.includes(key));
}

function planOf(terms: MatchTerms): MatchMessage {
  const params = paramsOf(terms);
  const isTimed = params.time > 0;
  if (params.rounds === 1)
    return { ...params, key: isTimed ? 'one-round-timed' : 'one-round-untimed' };
  if (!isTimed) return { ...params, key: 'rounds-untimed' };
  return { ...params, key: terms.days ? 'rounds-by-days' : 'rounds-halving' };
}

export function termsInFull(terms: MatchTerms): MatchMessage[] {
  const { edges, scoring } = terms.settings;
  const wrapping: MatchMessage[] = edges === 'wrap' ? [{ key: 'edges-wrap' }] : [];
  const messages: MatchMessage[] = [planOf(terms), ...wrapping, { key: `scored-by-${scoring}` }];
  if (terms.start) messages.push({ key: `start-${terms.start}` });
  if (typeof terms.testRuns === 'number')
    messages.push({ key: 'has-test-runs', count: terms.testRuns });
  if (terms.forecast === false) messages.push({ key: 'has-no-forecast' });
  return [...messages, ...optionsOf(terms)];
}

/** Who won, as a heading. `you`, here and below, is the reader's side, if they played. */
export function headlineOf(
  { winner, reason }: Result,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage {
  if (winner && winner === you) return { key: 'you-win' };
  if (winner) return { key: 'headline-win', name: names[winner] };
  return { key: reason === 'aborted' ? 'headline-aborted' : 'headline-draw' };
}

/** Why the match ended as it did. */
export function reasonOf(
  { winner, reason, score, cause }: Result,
  { scoring }: Settings,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage {
  if (cause === 'merged') return { key: 'players-merged' };
  if (cause === 'removed')
    return { key: winner && otherSide(winner) === you ? 'you-were-removed' : 'player-removed' };
  if (cause)
    return winner
      ? { key: `bot-${cause}`, name: names[otherSide(winner)] }
      : { key: 'bots-failed' };
  if (reason === 'aborted') return { key: 'nobody-placed' };
  if (winner === null) return { key: `equal-${scoring}`, score: score.blue };
  const loser = otherSide(winner);
  if (reason === 'score' && you)
    return { key: `your-${scoring}`, score: score[you], against: score[otherSide(you)] };
  if (reason === 'score')
    return {
      key: `more-${scoring}`,
      name: names[winner],
      score: score[winner],
      against: score[loser],
    };
  const key = reason === 'resignation' ? 'resigned' : 'forfeited';
  return loser === you ? { key: `you-${key}` } : { key, name: names[loser] };
}

/** Who won and why, for a status line. */
export function resultStatus(
  result: Result,
  settings: Settings,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage[] {
  const outcome: ResultMessage = result.winner
    ? { key: result.winner === you ? 'you-win' : 'result-win', name: names[result.winner] }
    : { key: result.reason === 'aborted' ? 'result-aborted' : 'result-draw' };
  return [outcome, reasonOf(result, settings, names, you)];
}
