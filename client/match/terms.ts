// How a match differs from the usual one, in a few words each. The lobby needs this, so it is apart
// from `sentences.ts`, which a first visit does not load.
import type { Mode } from '../../shared/match/modes.ts';
import { parseSettings, type Settings } from '../../shared/match/settings.ts';
import { isPractice, TEST_RUNS } from '../../shared/match/test-runs.ts';
import type { RoomOptions } from '../../shared/protocol/views.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';

/** A replay has only the settings, and an arena only some of the options. */
export type MatchTerms = Partial<RoomOptions> & { readonly settings: Settings };

/** What a player chooses when starting a match. */
export interface MatchChoices {
  readonly settings: Settings;
  readonly rated?: boolean;
  readonly practice?: boolean;
  readonly shuffled?: boolean;
  readonly days?: number | null;
}

type Values = Settings & RoomOptions;

/** The mode and "Rated" head a room's line, and being public changes nothing in a match. */
type TermName = Exclude<keyof Values, 'mode' | 'rated' | 'public'>;

const USUAL_OPTIONS: RoomOptions = {
  forecast: true,
  testRuns: TEST_RUNS,
  rated: false,
  days: null,
  start: null,
};

const size = ({ width, height }: Values): string => `${width}×${height}`;

/** The type requires a label for every setting and option, so a new one cannot be left out. */
export const TERM_LABELS: Record<TermName | 'practice', (values: Values) => string> = {
  practice: () => t('Practice'),
  forecast: () => t('no forecast'),
  testRuns: (p) =>
    p.testRuns === null
      ? t('unlimited test runs')
      : t('{testRuns, plural, one {# test run} other {# test runs}} a round', p),
  start: ({ start }) => (start === 'shuffled' ? t('shuffled start') : t('from a set position')),
  scoring: ({ scoring }) =>
    ({ territory: t('scored by territory'), population: t('scored by live cells') })[scoring],
  edges: ({ edges }) => ({ dead: t('dead edges'), wrap: t('edges wrap') })[edges],
  width: size,
  height: size,
  rounds: (p) => t('{rounds, plural, one {# round} other {# rounds}}', p),
  generations: (p) =>
    t('{generations, plural, one {# generation} other {# generations}} a round', p),
  cells: (p) => t('{cells, plural, one {# cell} other {# cells}} to place', p),
  reinforcements: (p) =>
    t('{reinforcements, plural, one {# cell} other {# cells}} in later rounds', p),
  speed: (p) => t('{speed, plural, one {# generation} other {# generations}} a second', p),
  seconds: (p) =>
    p.seconds === null
      ? t('no clock')
      : t('{seconds, plural, one {# second} other {# seconds}} to place', p),
  days: ({ days }) => t('{days, plural, one {# day} other {# days}} a round', { days: days ?? 0 }),
};

export type TermLabel = MessageIn<typeof TERM_LABELS>;

/** What the Practice switch means to the server. */
export function testRunsFor(practice: boolean): number | null {
  return practice ? null : TEST_RUNS;
}

/** The page's Duel is shuffled unless the player says otherwise, or a memorised opening would win it. */
export function isShuffledByDefault(mode: Mode): boolean {
  return mode === 'duel';
}

/** Whatever differs from the defaults of the same mode. A start is always named. */
export function unusualTerms(terms: MatchTerms): TermLabel[] {
  const usual = { ...USUAL_OPTIONS, ...parseSettings({ mode: terms.settings.mode }) };
  const values: Values = { ...usual, ...terms, ...terms.settings };
  const differs = (name: TermName): boolean => values[name] !== usual[name];
  // These terms are sometimes covered by another's label, or have no effect.
  const isRedundant: Partial<Record<TermName, boolean>> = {
    testRuns: isPractice(values),
    height: differs('width'),
    reinforcements: values.rounds === 1,
    seconds: values.days !== null,
  };
  const names = Object.keys(TERM_LABELS) as (keyof typeof TERM_LABELS)[];
  return names
    .filter((name) =>
      name === 'practice' ? isPractice(values) : differs(name) && !isRedundant[name],
    )
    .map((key) => ({ ...values, key }));
}
