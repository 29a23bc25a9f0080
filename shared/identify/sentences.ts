// What an identification says, for the page and the command line alike.
import { SIDES } from '../life/board.ts';
import { LOCALE } from '../text/language.ts';
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { listText } from '../text/quantities.ts';
import { t } from '../text/translate.ts';
import type { Identification } from './identify.ts';
import type { Count } from './objects.ts';

/** The commonest objects, by apgcode, as the items of a census. */
const NAMES: Partial<Record<string, (p: Count) => string>> = {
  xs4_33: (p) => t('{count, plural, one {a block} other {# blocks}}', p),
  xs4_252: (p) => t('{count, plural, one {a tub} other {# tubs}}', p),
  xs5_253: (p) => t('{count, plural, one {a boat} other {# boats}}', p),
  xs6_696: (p) => t('{count, plural, one {a beehive} other {# beehives}}', p),
  xs6_356: (p) => t('{count, plural, one {a ship} other {# ships}}', p),
  xs6_25a4: (p) => t('{count, plural, one {a barge} other {# barges}}', p),
  xs6_bd: (p) => t('{count, plural, one {a snake} other {# snakes}}', p),
  xs6_39c: (p) => t('{count, plural, one {an aircraft carrier} other {# aircraft carriers}}', p),
  xs7_2596: (p) => t('{count, plural, one {a loaf} other {# loaves}}', p),
  xs7_25ac: (p) => t('{count, plural, one {a long boat} other {# long boats}}', p),
  xs7_178c: (p) => t('{count, plural, one {an eater} other {# eaters}}', p),
  xs8_6996: (p) => t('{count, plural, one {a pond} other {# ponds}}', p),
  xs8_69ic: (p) => t('{count, plural, one {a mango} other {# mangoes}}', p),
  xs8_35ac: (p) => t('{count, plural, one {a long ship} other {# long ships}}', p),
  xs8_25ak8: (p) => t('{count, plural, one {a long barge} other {# long barges}}', p),
  xs10_g8o652z01: (p) => t('{count, plural, one {a boat-tie} other {# boat-ties}}', p),
  xs12_g8o653z11: (p) => t('{count, plural, one {a ship-tie} other {# ship-ties}}', p),
  xs14_g88m952z121: (p) => t('{count, plural, one {a half-bakery} other {# half-bakeries}}', p),
  xp2_7: (p) => t('{count, plural, one {a blinker} other {# blinkers}}', p),
  xp2_7e: (p) => t('{count, plural, one {a toad} other {# toads}}', p),
  xp2_318c: (p) => t('{count, plural, one {a beacon} other {# beacons}}', p),
  xp2_2a54: (p) => t('{count, plural, one {a clock} other {# clocks}}', p),
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: (p) =>
    t('{count, plural, one {a pulsar} other {# pulsars}}', p),
  xp15_4r4z4r4: (p) => t('{count, plural, one {a pentadecathlon} other {# pentadecathlons}}', p),
  xq4_153: (p) => t('{count, plural, one {a glider} other {# gliders}}', p),
  xq4_6frc: (p) =>
    t('{count, plural, one {a lightweight spaceship} other {# lightweight spaceships}}', p),
  xq4_27dee6: (p) =>
    t('{count, plural, one {a middleweight spaceship} other {# middleweight spaceships}}', p),
  xq4_27deee6: (p) =>
    t('{count, plural, one {a heavyweight spaceship} other {# heavyweight spaceships}}', p),
};

export const NAMED_APGCODES = Object.keys(NAMES);

/** Indexed by the sign of dy plus one, and then by the sign of dx plus one. */
const DIRECTIONS = [
  ['northwest', 'north', 'northeast'],
  ['west', 'nowhere', 'east'],
  ['southwest', 'south', 'southeast'],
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
  const items = census.map((each) => ({
    count: each.count,
    text:
      NAMES[each.apgcode]?.(each) ??
      t('{count, plural, one {{apgcode}} other {# × {apgcode}}}', each),
  }));
  items.sort((a, b) => b.count - a.count || a.text.localeCompare(b.text, LOCALE));
  return listText(items.map(({ text }) => text));
}

export const IDENTIFY_SENTENCES = {
  'no-cells': t('There is no cell.'),
  'dies-out': (p: { generations: number }) =>
    t('It dies out after {generations, plural, one {# generation} other {# generations}}.', p),
  'is-still-life': t('A still life.'),
  'is-oscillator': (p: { period: number }) => t('An oscillator of period {period}.', p),
  'is-spaceship': (p: { period: number; direction: Direction; speed: string }) =>
    t(
      'A spaceship of period {period}, going {direction, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} other {north-west}} at {speed}.',
      p,
    ),
  apgcode: (p: { apgcode: string }) => t('Its apgcode is {apgcode}.', p),
  'is-gun': ({ period, census }: Census & { period: number }) =>
    t('A gun of period {period}. In each period it fires {objects}.', {
      period,
      objects: listed(census),
    }),
  settles: (p: { generations: number }) =>
    t('It settles after {generations, plural, one {# generation} other {# generations}}.', p),
  'is-settled': t('It has settled already.'),
  leaves: ({ census }: Census) => t('What is left is {objects}.', { objects: listed(census) }),
  'leaves-blue': ({ census }: Census) =>
    t('Blue is left with {objects}.', { objects: listed(census) }),
  'leaves-orange': ({ census }: Census) =>
    t('Orange is left with {objects}.', { objects: listed(census) }),
  'leaves-both': ({ census }: Census) =>
    t('The two colours share {objects}.', { objects: listed(census) }),
  'wins-blue': t('Blue wins: no orange cell is left.'),
  'wins-orange': t('Orange wins: no blue cell is left.'),
  growing: (p: Unfinished) =>
    t(
      'It is still growing after {generations, plural, one {# generation} other {# generations}}, with {population, plural, one {# cell} other {# cells}}.',
      p,
    ),
  unsettled: (p: Unfinished) =>
    t(
      'It has neither repeated nor settled in the {generations, plural, one {# generation} other {# generations}} that it was run for.',
      p,
    ),
  'too-large-to-run': t('It is too large for even one generation to be run within the limit.'),
  'used-coin': t('The coin plays a part, so another seed or another place may end differently.'),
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
