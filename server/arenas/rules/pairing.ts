// Who plays whom next.
import { botName } from '../../../shared/bots/bot.ts';
import type { BySide } from '../../../shared/life/board.ts';
import { BOT_ID } from '../../../shared/protocol/arenas.ts';
import {
  type Arena,
  type Entrant,
  isAway,
  isTakingPart,
  matchesPlayed,
  pointsOf,
  withEntrant,
} from './record.ts';

/** A pair costs its difference in points, and this much more if the two met 1, 2, 3 or 4 matches ago. */
const REPEAT_COSTS = [1000, 8, 4, 2];

/**
 * Two who have just met wait for someone else. The more matches are under way, the sooner one will
 * end: in a class of 24 they wait up to 20 s, and among 200 only one.
 */
function patienceWith(matches: number): number {
  return matches === 0 ? 0 : Math.max(1000, Math.min(20_000, 300_000 / matches - 2500));
}

/** Null stands for the bot. */
export type Pairing = BySide<Entrant | null>;

export interface Plan {
  readonly pairings: readonly Pairing[];
  /** The odd one out, if there is one and no bot. */
  readonly leftOut: Entrant | null;
  /** When two who have just met will have waited long enough to meet again. */
  readonly againAt: number;
}

type Pair = [Entrant, Entrant];

function costOf([a, b]: Pair): number {
  const repeat = (one: Entrant, other: Entrant): number =>
    REPEAT_COSTS[one.opponents.indexOf(other.id)] ?? 0;
  return Math.abs(pointsOf(a) - pointsOf(b)) + Math.max(repeat(a, b), repeat(b, a));
}

function isRepeat(pair: Pair): boolean {
  return costOf(pair) >= REPEAT_COSTS[0];
}

/** Who sits out when the number is odd. It is not someone who has just had to, if there is anyone else. */
function oddOneOf(free: readonly Entrant[]): Entrant {
  const timesLeftOut = ({ isLeftOut, wasLeftOut }: Entrant): number =>
    2 * Number(wasLeftOut) + Number(isLeftOut);
  return free.toSorted(
    (a, b) =>
      timesLeftOut(a) - timesLeftOut(b) ||
      matchesPlayed(b) - matchesPlayed(a) ||
      b.freeSince - a.freeSince,
  )[0];
}

/** From the leader down, each takes their best partner. A repeat that is left then swaps with another pair. */
function pairUp(free: readonly Entrant[]): Pair[] {
  const left = free.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  const pairs: Pair[] = [];
  while (left.length > 0) {
    const [first] = left.splice(0, 1);
    const costs = left.map((other) => costOf([first, other]));
    pairs.push([first, left.splice(costs.indexOf(Math.min(...costs)), 1)[0]]);
  }
  for (const [at, pair] of pairs.entries()) {
    if (!isRepeat(pair)) continue;
    const [a, b] = pair;
    const swaps = pairs.flatMap(([c, d], other) =>
      other === at
        ? []
        : [
            [c, d],
            [d, c],
          ].map(([x, y]) => {
            const made: [Pair, Pair] = [
              [a, x],
              [b, y],
            ];
            return {
              other,
              made,
              gain: costOf(pair) + costOf([c, d]) - costOf(made[0]) - costOf(made[1]),
            };
          }),
    );
    const best = swaps.sort((x, y) => y.gain - x.gain).at(0);
    if (best && best.gain > 0) [pairs[at], pairs[best.other]] = best.made;
  }
  return pairs;
}

/** Blue goes to whoever has had it less. */
function withSides(a: Entrant, b: Entrant | null): Pairing {
  return a.colours <= (b?.colours ?? 0) ? { blue: a, orange: b } : { blue: b, orange: a };
}

export function planPairings(arena: Arena, now: number): Plan {
  const { entrants, endsAt, playing, bot } = arena;
  const free =
    endsAt === null
      ? []
      : entrants.filter(
          (each) => !each.room && !each.resting && isTakingPart(each) && !isAway(each),
        );
  const odd = free.length % 2 === 1 ? oddOneOf(free) : null;
  const wanted = pairUp(free.filter((entrant) => entrant !== odd)).map((pair) => ({
    pairing: withSides(...pair),
    // Someone who was left out has waited enough, and takes even a repeat at once.
    since:
      isRepeat(pair) && !pair.some(({ isLeftOut }) => isLeftOut)
        ? Math.max(pair[0].freeSince, pair[1].freeSince)
        : -Infinity,
  }));
  if (odd && bot)
    wanted.push({
      pairing: withSides(odd, null),
      since: odd.opponents[0] === BOT_ID ? odd.freeSince : -Infinity,
    });

  const patience = patienceWith(playing.length);
  const isDue = ({ since }: { since: number }): boolean =>
    patience === 0 || now >= since + patience;
  return {
    pairings: wanted.filter(isDue).map(({ pairing }) => pairing),
    leftOut: bot ? null : odd,
    againAt: Math.min(
      ...wanted.filter((each) => !isDue(each)).map(({ since }) => since + patience),
    ),
  };
}

export function withMatch(arena: Arena, { blue, orange }: Pairing, room: string): Arena {
  const match = { room, blue: blue?.id ?? BOT_ID, orange: orange?.id ?? BOT_ID, result: null };
  let next: Arena = { ...arena, playing: [...arena.playing, match] };
  if (arena.bot && !(blue && orange))
    next = {
      ...next,
      botRecord: { wins: 0, draws: 0, losses: 0, ...arena.botRecord, name: botName(arena.bot) },
    };
  for (const [entrant, opponent, colour] of [
    [blue, match.orange, 1],
    [orange, match.blue, -1],
  ] as const) {
    if (!entrant) continue;
    next = withEntrant(next, entrant.id, {
      room,
      isLeftOut: false,
      // With a bot, the odd one out plays that. This too should fall to each entrant in turn.
      wasLeftOut: entrant.isLeftOut || opponent === BOT_ID,
      opponents: [opponent, ...entrant.opponents].slice(0, REPEAT_COSTS.length),
      colours: entrant.colours + colour,
    });
  }
  return next;
}
