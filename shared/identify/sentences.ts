// What an identification says, for the page and the command line alike.
import { SIDES } from '../life/board.ts';
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { pluralise } from '../text/words.ts';
import type { Identification } from './identify.ts';
import type { Count } from './objects.ts';

/** The commonest objects, by apgcode. Each has its name with an article, and in the plural. */
const NAMES: Partial<Record<string, readonly [one: string, many: string]>> = {
  xs4_33: ['a block', 'blocks'],
  xs4_252: ['a tub', 'tubs'],
  xs5_253: ['a boat', 'boats'],
  xs6_696: ['a beehive', 'beehives'],
  xs6_356: ['a ship', 'ships'],
  xs6_25a4: ['a barge', 'barges'],
  xs6_bd: ['a snake', 'snakes'],
  xs6_39c: ['an aircraft carrier', 'aircraft carriers'],
  xs7_2596: ['a loaf', 'loaves'],
  xs7_25ac: ['a long boat', 'long boats'],
  xs7_178c: ['an eater', 'eaters'],
  xs8_6996: ['a pond', 'ponds'],
  xs8_69ic: ['a mango', 'mangoes'],
  xs8_35ac: ['a long ship', 'long ships'],
  xs8_25ak8: ['a long barge', 'long barges'],
  xs10_g8o652z01: ['a boat-tie', 'boat-ties'],
  xs12_g8o653z11: ['a ship-tie', 'ship-ties'],
  xs14_g88m952z121: ['a half-bakery', 'half-bakeries'],
  xp2_7: ['a blinker', 'blinkers'],
  xp2_7e: ['a toad', 'toads'],
  xp2_318c: ['a beacon', 'beacons'],
  xp2_2a54: ['a clock', 'clocks'],
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: ['a pulsar', 'pulsars'],
  xp15_4r4z4r4: ['a pentadecathlon', 'pentadecathlons'],
  xq4_153: ['a glider', 'gliders'],
  xq4_6frc: ['a lightweight spaceship', 'lightweight spaceships'],
  xq4_27dee6: ['a middleweight spaceship', 'middleweight spaceships'],
  xq4_27deee6: ['a heavyweight spaceship', 'heavyweight spaceships'],
};

export const NAMED_APGCODES = Object.keys(NAMES);

/** Indexed by the sign of dy plus one, and then by the sign of dx plus one. */
const DIRECTIONS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'nowhere', 'east'],
  ['south-west', 'south', 'south-east'],
] as const;

type Direction = (typeof DIRECTIONS)[number][number];

interface Census {
  census: readonly Count[];
}

interface Unfinished {
  generations: number;
  population: number;
}

/** Such as "8 blocks, a boat and 2 × xs9_4aar". */
function listed(census: readonly Count[]): string {
  const items = census.map(({ apgcode, count }) => {
    const [one, many] = NAMES[apgcode] ?? [apgcode, `× ${apgcode}`];
    return { count, text: count === 1 ? one : `${count.toLocaleString('en')} ${many}` };
  });
  items.sort((a, b) => b.count - a.count || a.text.localeCompare(b.text, 'en'));
  return new Intl.ListFormat('en-GB').format(items.map(({ text }) => text));
}

export const IDENTIFY_SENTENCES = {
  'no-cells': 'There is no cell.',
  'dies-out': ({ generations }: { generations: number }) =>
    `It dies out after ${pluralise(generations, 'generation')}.`,
  'is-still-life': 'A still life.',
  'is-oscillator': ({ period }: { period: number }) => `An oscillator of period ${period}.`,
  'is-spaceship': (p: { period: number; direction: Direction; speed: string }) =>
    `A spaceship of period ${p.period}, going ${p.direction} at ${p.speed}.`,
  apgcode: ({ apgcode }: { apgcode: string }) => `Its apgcode is ${apgcode}.`,
  'is-gun': ({ period, census }: Census & { period: number }) =>
    `A gun of period ${period}. In each period it fires ${listed(census)}.`,
  settles: ({ generations }: { generations: number }) =>
    `It settles after ${pluralise(generations, 'generation')}.`,
  'is-settled': 'It has settled already.',
  leaves: ({ census }: Census) => `What is left is ${listed(census)}.`,
  'leaves-blue': ({ census }: Census) => `Blue is left with ${listed(census)}.`,
  'leaves-orange': ({ census }: Census) => `Orange is left with ${listed(census)}.`,
  'leaves-both': ({ census }: Census) => `The two colours share ${listed(census)}.`,
  'wins-blue': 'Blue wins: no orange cell is left.',
  'wins-orange': 'Orange wins: no blue cell is left.',
  growing: ({ generations, population }: Unfinished) =>
    `It is still growing after ${pluralise(generations, 'generation')}, with ${pluralise(population, 'cell')}.`,
  unsettled: ({ generations }: Unfinished) =>
    `It has neither repeated nor settled in the ${pluralise(generations, 'generation')} that it was run for.`,
  'too-large-to-run': 'It is too large for even one generation to be run within the limit.',
  'used-coin': 'The coin plays a part, so another seed or another place may end differently.',
};

type IdentifyMessage = MessageIn<typeof IDENTIFY_SENTENCES>;

function remainsOf(census: readonly Count[], hasTwoColours: boolean): IdentifyMessage[] {
  if (!hasTwoColours) return [{ key: 'leaves', census }];
  const winner = SIDES.find((side) => census.every((each) => each.side === side));
  const parts = [...SIDES, 'both' as const].flatMap((side) => {
    const own = census.filter((each) => each.side === side);
    return own.length > 0 ? { key: `leaves-${side}` as const, census: own } : [];
  });
  return winner ? [{ key: `wins-${winner}` }, ...parts] : parts;
}

function fateMessages(found: Identification): IdentifyMessage[] {
  switch (found.kind) {
    case 'gun':
      return [{ key: 'is-gun', period: found.gunPeriod, census: found.fires }];
    case 'settles': {
      const { lifespan: generations, census } = found;
      if (census.length === 0)
        return [{ key: generations > 0 ? 'dies-out' : 'no-cells', generations }];
      const key = generations > 0 ? 'settles' : 'is-settled';
      return [{ key, generations }, ...remainsOf(census, found.hasTwoColours)];
    }
    case 'growing':
    case 'unsettled':
      return [{ ...found, key: found.generations > 0 ? found.kind : 'too-large-to-run' }];
    default: {
      const { kind, period, move, speed, apgcode } = found;
      const direction = DIRECTIONS[Math.sign(move[1]) + 1][Math.sign(move[0]) + 1];
      const key = kind === 'still life' ? 'is-still-life' : (`is-${kind}` as const);
      const what: IdentifyMessage = { key, period, direction, speed: speed ?? '' };
      return apgcode ? [what, { key: 'apgcode', apgcode }] : [what];
    }
  }
}

export function identificationMessages(found: Identification): IdentifyMessage[] {
  return found.usedCoin ? [...fateMessages(found), { key: 'used-coin' }] : fateMessages(found);
}

export function describeIdentification(found: Identification): string {
  return identificationMessages(found)
    .map((message) => sentenceIn(IDENTIFY_SENTENCES, message))
    .join(' ');
}
