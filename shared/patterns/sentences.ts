import { t, tIn } from '../text/translate.ts';

const PATTERN_NAMES = new Map(
  Object.entries({
    'R-pentomino': t('R-pentomino'),
    Acorn: t('Acorn'),
    Glider: t('Glider'),
    Spaceship: tIn('a pattern', 'Spaceship'),
    'B-heptomino': t('B-heptomino'),
    Pi: tIn('a pattern', 'Pi'),
    Thunderbird: t('Thunderbird'),
    Rabbits: t('Rabbits'),
    'Heavy ship': t('Heavy ship'),
    Block: tIn('a pattern', 'Block'),
    Beehive: t('Beehive'),
    Loaf: tIn('a pattern', 'Loaf'),
    Boat: tIn('a pattern', 'Boat'),
    Tub: tIn('a pattern', 'Tub'),
    Eater: tIn('a pattern', 'Eater'),
    Truce: t('Truce'),
    Blinker: tIn('a pattern', 'Blinker'),
    Toad: t('Toad'),
    Beacon: tIn('a pattern', 'Beacon'),
    Clock: tIn('a pattern', 'Clock'),
    Pulsar: t('Pulsar'),
    Mold: tIn('a pattern', 'Mold'),
    Octagon: t('Octagon'),
    'Figure eight': t('Figure eight'),
    'Kok’s galaxy': t('Kok’s galaxy'),
    Tumbler: tIn('a pattern', 'Tumbler'),
    Pentadecathlon: t('Pentadecathlon'),
    'Queen bee shuttle': t('Queen bee shuttle'),
    'Lamp on a block': t('Lamp on a block'),
    'Lamp on a beehive': t('Lamp on a beehive'),
    Clasp: tIn('a pattern', 'Clasp'),
    Tussle: t('Tussle'),
    'Twin beacons': t('Twin beacons'),
    Rocker: tIn('a pattern', 'Rocker'),
    Seesaw: t('Seesaw'),
    'Lightweight spaceship': t('Lightweight spaceship'),
    'Middleweight spaceship': t('Middleweight spaceship'),
    'Heavyweight spaceship': t('Heavyweight spaceship'),
    Loafer: tIn('a pattern', 'Loafer'),
    Copperhead: t('Copperhead'),
    'Gosper glider gun': t('Gosper glider gun'),
    'Simkin glider gun': t('Simkin glider gun'),
    Diehard: t('Diehard'),
    'Pi-heptomino': t('Pi-heptomino'),
    'Lone survivor': t('Lone survivor'),
    'Victory lights': t('Victory lights'),
    'Long fight': t('Long fight'),
    'Head-on': t('Head-on'),
  }),
);

/**
 * The name of a stamp or a library pattern in the reader's language. The English names are also ids,
 * so only what is shown is translated. Any other name is returned unchanged.
 */
export function patternName(name: string): string {
  return PATTERN_NAMES.get(name) ?? name;
}
