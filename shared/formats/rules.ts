import { LIFE, P2LIFE, type Rule } from '../life/rule.ts';
import { halfWidth } from '../text/words.ts';
import { checkSize } from './limits.ts';
import { quoted } from './lines.ts';
import type { Grid } from './pattern.ts';
import { type FileMessage, FileRefusal } from './sentences.ts';

/** What a rule such as `B3/S23:T40,30` says. */
export interface RuleText {
  readonly rule: Rule;
  readonly grid: Grid | null;
  /** A History or Super rule has more states than two, of which the odd ones are live. */
  readonly history: boolean;
}

export const NO_RULE: RuleText = { rule: LIFE, grid: null, history: false };

const SPELLINGS = [
  /^b(?<birth>[0-8]*)(?:[/_]?s(?<survival>[0-8]*)|\/)?$/,
  /^s(?<survival>[0-8]*)[/_]?b(?<birth>[0-8]*)$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
];

/** Well-known rules, by their names in lower case with only letters and digits. */
const NAMED = new Map(
  Object.entries({
    highlife: 'b36s23',
    seeds: 'b2s',
    daynight: 'b3678s34678',
    dayandnight: 'b3678s34678',
    maze: 'b3s12345',
    mazectric: 'b3s1234',
    lifewithoutdeath: 'b3s012345678',
    replicator: 'b1357s1357',
    fredkin: 'b1357s02468',
    '2x2': 'b36s125',
    '34life': 'b34s34',
    diamoeba: 'b35678s5678',
    morley: 'b368s245',
    move: 'b368s245',
    anneal: 'b4678s35678',
    coral: 'b3s45678',
    drylife: 'b37s23',
    pedestrianlife: 'b38s23',
    honeylife: 'b38s238',
    eightlife: 'b3s238',
    lowlife: 'b3s13',
    dotlife: 'b3s023',
    flock: 'b3s12',
    livefreeordie: 'b2s0',
    amoeba: 'b357s1358',
    gnarl: 'b1s1',
    longlife: 'b345s5',
    serviettes: 'b234s',
    pseudolife: 'b357s238',
  }),
);

const OTHER_FAMILIES: readonly [RegExp, FileMessage][] = [
  [/^r\d+,/, { key: 'rule-larger-than-life' }],
  [/^b?\d*\/s?\d*\/[cg]?\d+$|^g\d+b/, { key: 'rule-multistate' }],
  [/^b?\d*\/?s?\d*[hv]$/, { key: 'rule-other-neighbours' }],
  [/^b\d[\d\-aceijknqrtwyz]*\/?s|^map/, { key: 'rule-non-totalistic' }],
];

function maskOf(digits = ''): number {
  return [...digits].reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

function parseBareRule(name: string, typed: string): Rule {
  if (/^(conway['’]?s?)?((gameof)?life)?$/.test(name)) return LIFE;
  if (name === 'p2life') return P2LIFE;
  const spelt = NAMED.get(name.replace(/[^a-z\d]/g, '')) ?? name;
  const counts = SPELLINGS.map((spelling) => spelling.exec(spelt)?.groups).find(Boolean);
  if (!counts) {
    throw new FileRefusal(
      { key: 'rule-unsupported', text: quoted(typed) },
      OTHER_FAMILIES.find(([form]) => form.test(name))?.[1] ?? { key: 'rule-needs-table' },
      { key: 'supported-rules' },
    );
  }
  const birth = maskOf(counts.birth);
  if (birth & 1) throw new FileRefusal({ key: 'rule-b0', text: quoted(typed) });
  return { kind: 'life', birth, survival: maskOf(counts.survival) };
}

/** Golly's topologies that are not supported, by their letters. */
const OTHER_TOPOLOGIES = new Map<
  string,
  'grid-klein-bottle' | 'grid-cross-surface' | 'grid-sphere'
>([
  ['k', 'grid-klein-bottle'],
  ['c', 'grid-cross-surface'],
  ['s', 'grid-sphere'],
]);

function parseGrid(suffix: string): Grid {
  const match = /^([tp])(\d+)(?:,(\d+))?$/.exec(suffix);
  const grid = match && { width: Number(match[2]), height: Number(match[3] ?? match[2]) };
  if (!match || !grid?.width || !grid.height) {
    const key = OTHER_TOPOLOGIES.get(suffix[0]) ?? (match ? 'grid-endless' : 'grid-unknown');
    throw new FileRefusal({ key, text: quoted(`:${suffix.toUpperCase()}`) });
  }
  checkSize(grid, 'grid-too-large');
  return { ...grid, edges: match[1] === 't' ? 'wrap' : 'dead' };
}

export function parseRule(typed: string): RuleText {
  const text = halfWidth(typed);
  const [name, ...suffix] = text.toLowerCase().replace(/\s/g, '').split(':');
  const bare = name.replace(/(?<=.)-?(history|super)$/, '');
  const rule = parseBareRule(bare, text.split(':')[0].trim());
  return {
    rule,
    grid: suffix.length > 0 ? parseGrid(suffix.join(':')) : null,
    history: bare !== name,
  };
}

export function makeRule(rule: Rule, grid: Grid | null = null): string {
  const digits = (mask: number): string =>
    [...'012345678'].filter((digit) => (mask >> Number(digit)) & 1).join('');
  const name =
    rule.kind === 'p2life' ? 'P2life' : `B${digits(rule.birth)}/S${digits(rule.survival)}`;
  return grid ? `${name}:${grid.edges === 'wrap' ? 'T' : 'P'}${grid.width},${grid.height}` : name;
}
