// Two stand-ins for a person. Each puts down stamps, and may then look at some true forecasts.
import { featuresOf } from '../../shared/analysis/features.ts';
import { FORECAST_SEED } from '../../shared/analysis/forecast.ts';
import { sampleStampMoves } from '../../shared/analysis/stamp-moves.ts';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { Evaluator } from '../../shared/bots/evaluator.ts';
import { chooseDraft } from '../../shared/bots/search.ts';
import { bySide } from '../../shared/life/board.ts';
import { randomSeed, seededRandom } from '../../shared/life/random.ts';
import { makeTurn, withPlacements } from '../../shared/match/placement.ts';
import { claimTerritory, emptyPosition, scoreOf } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';

export const CAMPAIGN = parseSettings({ mode: 'campaign' });

const wakes = new Map();

/** A wake does not depend on the position, so each is computed once. */
export function landOf(turn, cells) {
  const key = turn.side + String.fromCharCode(...cells.map(([x, y]) => x * CAMPAIGN.height + y));
  if (!wakes.has(key)) wakes.set(key, wakeOf(turn, cells).land);
  return wakes.get(key);
}

/** How good a move looks to Aim. It follows from the board and the wake alone. */
function appeal({ newLand, enemyLand, ownCells, enemyCells, crowding }) {
  return newLand + enemyLand / 2 - ownCells - 2 * enemyCells - 3 * crowding;
}

/** Blind's candidates are random. */
const randomMoves = (stamps) => (turn, count, random) =>
  sampleStampMoves(turn, stamps, count, random).map(({ cells }) => cells);

/** Aim's candidates are those that look best among so many places, or twice as many as it needs. */
const aimedMoves = (stamps, places) => (turn, count, random) =>
  randomMoves(stamps)(turn, Math.max(places, 2 * count), random)
    .map((cells) => ({ cells, looks: appeal(featuresOf(turn, cells, landOf(turn, cells))) }))
    .sort((a, b) => b.looks - a.looks)
    .slice(0, count)
    .map(({ cells }) => cells);

/** Puts down stamps one by one until none fits. Land under a placed wake counts as taken. */
function opening(candidates, first, random) {
  const { side } = first;
  const draft = [];
  let { position } = first;
  for (;;) {
    const turn = { ...makeTurn(CAMPAIGN, position, side), budget: first.budget - draft.length };
    const [cells] = candidates(turn, 1, random);
    if (!cells) return draft;
    draft.push(...cells);
    position = withPlacements(position, { blue: [], orange: [], [side]: cells });
    claimTerritory(position.territory, landOf(turn, cells));
  }
}

function standIn(candidates, { forecasts, openingForecasts = forecasts }) {
  return (turn, random) => {
    const drafts =
      turn.round === 1
        ? Array.from({ length: openingForecasts || 1 }, () => opening(candidates, turn, random))
        : candidates(turn, forecasts || 1, random);
    if (drafts.length <= 1) return drafts[0] ?? [];
    const evaluator = new Evaluator(turn, 0);
    const leads = drafts.map((cells) =>
      evaluator.lead([cells], [], CAMPAIGN.generations, FORECAST_SEED),
    );
    return drafts[leads.indexOf(Math.max(...leads))];
  };
}

export const blind = ({ stamps = STAMPS, ...looks }) => standIn(randomMoves(stamps), looks);

export const aim = ({ stamps = STAMPS, places = 60, ...looks }) =>
  standIn(aimedMoves(stamps, places), looks);

export const bot = (level) => (turn, random) => chooseDraft(level, turn, random);

/** The position before each round of a Campaign, and then the last. */
export function playCampaign(players, random) {
  const positions = [emptyPosition(CAMPAIGN)];
  while (positions.length <= CAMPAIGN.rounds) {
    const position = positions.at(-1);
    const drafts = bySide((side) => players[side](makeTurn(CAMPAIGN, position, side), random));
    positions.push(positionAfter(CAMPAIGN, position, drafts, randomSeed(random)));
  }
  return positions;
}

/** The share of Campaigns that the first player wins, with sides alternating. A draw is half. */
export function winRate(first, second, games, seed) {
  const random = seededRandom(seed);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const isBlue = game % 2 === 0;
    const players = isBlue ? { blue: first, orange: second } : { blue: second, orange: first };
    const { blue, orange } = scoreOf(CAMPAIGN, playCampaign(players, random).at(-1));
    wins += (1 + Math.sign(isBlue ? blue - orange : orange - blue)) / 2;
  }
  return wins / games;
}
