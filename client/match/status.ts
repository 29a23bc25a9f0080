// What the page says about the terms of any match.
import { isPractice } from '../../shared/match/test-runs.ts';
import type { MatchMessage, Terms } from './sentences.ts';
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
