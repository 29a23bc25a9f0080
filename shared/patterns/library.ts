type PatternKind = 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'methuselah' | 'collision';

/** A classic pattern of Conway's Life, or one of two colours that scripts/search-p2life.ts found. */
export interface LibraryEntry {
  readonly name: string;
  readonly kind: PatternKind;
  /** Its period; for a methuselah or a collision, the generations until it has settled on an open plane. */
  readonly generations: number;
  readonly rle: string;
  /** Only a spaceship has a speed. */
  readonly speed?: string;
}

function twoColours(cells: string): string {
  return `x = 0, y = 0, rule = P2life\n${cells}`;
}

const BY_KIND: Record<
  PatternKind,
  [name: string, generations: number, rle: string, speed?: string][]
> = {
  'still life': [
    ['Block', 1, '2o$2o!'],
    ['Beehive', 1, 'b2o$o2bo$b2o!'],
    ['Loaf', 1, 'b2o$o2bo$bobo$2bo!'],
    ['Boat', 1, '2o$obo$bo!'],
    ['Tub', 1, 'bo$obo$bo!'],
    ['Eater', 1, '2o$obo$2bo$2b2o!'],
    ['Truce', 1, twoColours('.2A$.2A$2B.2A$B.B2A$.2B!')],
  ],
  oscillator: [
    ['Blinker', 2, '3o!'],
    ['Toad', 2, 'b3o$3o!'],
    ['Beacon', 2, '2o$2o$2b2o$2b2o!'],
    ['Clock', 2, '2bo$obo$bobo$bo!'],
    [
      'Pulsar',
      3,
      '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
    ],
    ['Mold', 4, '3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!'],
    ['Octagon', 5, '3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!'],
    ['Figure eight', 8, '3o$3o$3o$3b3o$3b3o$3b3o!'],
    ['Kok’s galaxy', 8, '6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!'],
    ['Tumbler', 14, 'bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!'],
    ['Pentadecathlon', 15, '2bo4bo$2ob4ob2o$2bo4bo!'],
    ['Queen bee shuttle', 30, '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!'],
    ['Lamp on a block', 2, twoColours('2A$.A$2B$2B!')],
    ['Lamp on a beehive', 2, twoColours('3.B$2AB.B$A.B.B$3.B!')],
    ['Clasp', 2, twoColours('3AB$B2.B$B2.B$B3A!')],
    ['Tussle', 2, twoColours('2.A$.A.A$B.2A$B.A2B$B2.2B!')],
    ['Twin beacons', 2, twoColours('2A.B$2A2B$4.2A2B$4.A.2B!')],
    ['Rocker', 6, twoColours('2A$2A2B$2.B.B$2.B.B$2A.B$2A!')],
    ['Seesaw', 8, twoColours('.2A$.2A$2.B$2.2B$3.B$B.B.2A$2B.A.A$2.A$2.2A$3.A$3.2B$3.2B!')],
  ],
  spaceship: [
    ['Glider', 4, 'bo$2bo$3o!', 'c/4'],
    ['Lightweight spaceship', 4, 'o2bo$4bo$o3bo$b4o!', 'c/2'],
    ['Middleweight spaceship', 4, '2bo$o3bo$5bo$o4bo$b5o!', 'c/2'],
    ['Heavyweight spaceship', 4, '2b2o$o4bo$6bo$o5bo$b6o!', 'c/2'],
    ['Loafer', 7, 'b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!', 'c/7'],
    ['Copperhead', 10, 'b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!', 'c/10'],
  ],
  gun: [
    [
      'Gosper glider gun',
      30,
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    ],
    [
      'Simkin glider gun',
      120,
      '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!',
    ],
  ],
  methuselah: [
    ['Diehard', 130, '6bo$2o$bo3b3o!'],
    ['B-heptomino', 148, 'ob2o$3o$bo!'],
    ['Pi-heptomino', 173, '3o$obo$obo!'],
    ['Thunderbird', 243, '3o2$bo$bo$bo!'],
    ['R-pentomino', 1103, 'b2o$2o$bo!'],
    ['Acorn', 5206, 'bo$3bo$2o2b3o!'],
  ],
  collision: [
    ['Lone survivor', 25, twoColours('12.B$11.B$.A9.3B$2.A$3A!')],
    ['Victory lights', 31, twoColours('12.B$.A9.B$2.A8.3B$3A!')],
    ['Long fight', 124, twoColours('10.B$.A8.B.B$2.A7.2B$3A!')],
    ['Head-on', 25, twoColours('.A$2.A$3A6$10.2B$10.B.B$10.B!')],
  ],
};

const KINDS: readonly PatternKind[] = [
  'spaceship',
  'gun',
  'methuselah',
  'oscillator',
  'still life',
  'collision',
];

export const LIBRARY: readonly LibraryEntry[] = KINDS.flatMap((kind) =>
  BY_KIND[kind].map(([name, generations, rle, speed]) => ({ name, kind, generations, rle, speed })),
);
