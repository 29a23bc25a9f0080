import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseSettings, RANGES, type Settings } from '../../shared/match/settings.ts';
import { MOST_DAYS } from '../../shared/protocol/views.ts';
import { detailOf, Refusal } from '../../shared/text/refusal.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField, ChoiceField, NumberField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { MODE_OPTIONS } from './labels.ts';
import { isShuffledByDefault, type MatchChoices } from './terms.ts';

type NumberName = keyof typeof RANGES;
type Typed = Partial<Record<NumberName, string>>;

const LABELS: Record<NumberName, string> = {
  width: t('Width'),
  height: t('Height'),
  cells: t('Cells to place'),
  rounds: t('Rounds'),
  reinforcements: t('Cells in later rounds'),
  generations: t('Generations a round'),
  speed: t('Generations a second'),
  seconds: t('Seconds to place'),
};

function paceName(days: number): string {
  return days === 0
    ? tIn('the pace of a match', 'Live')
    : t('{days, plural, one {# day} other {# days}} a round', { days });
}

const PACES = Array.from(
  { length: MOST_DAYS + 1 },
  (_, days) => [String(days), paceName(days)] as const,
);

/**
 * Omits the fields that are untouched or empty, so that their defaults can follow the other
 * settings.
 */
function numbersIn(typed: Typed): Record<string, number> {
  return Object.fromEntries(
    Object.entries(typed).flatMap(([name, text]) => (text ? [[name, Number(text)]] : [])),
  );
}

/** The numbers that differ from their defaults. */
function typedFrom(settings: Settings): Typed {
  const defaults: Record<string, unknown> = parseSettings({ mode: settings.mode });
  const chosen = Object.entries(settings).filter(
    ([name, value]) => name in LABELS && value !== defaults[name],
  );
  return Object.fromEntries(chosen.map(([name, value]) => [name, String(value)]));
}

/** The default settings for the chosen mode and board size. A size that is not valid is ignored. */
function defaultsFor(choices: Partial<Settings>, { width, height }: Typed): Settings {
  try {
    return parseSettings({ mode: choices.mode, ...numbersIn({ width, height }) });
  } catch {
    return parseSettings({ mode: choices.mode });
  }
}

function isNumberName(field: string): field is NumberName {
  return Object.hasOwn(LABELS, field);
}

/** A refusal names its field as the API does. This names it by its label in the form instead. */
function withFieldLabel(error: unknown): unknown {
  const detail = detailOf(error);
  if (!('field' in detail) || !isNumberName(detail.field)) return error;
  const field = t('“{label}”', { label: LABELS[detail.field] });
  return new Refusal('invalid', { ...detail, field });
}

interface Props {
  /** An arena has fewer options than a room, and the analysis board has only the rules of play. */
  readonly purpose: 'room' | 'arena' | 'analysis';
  readonly initial: MatchChoices;
  readonly onChoose: (choices: Required<MatchChoices>) => void | Promise<void>;
  readonly onClose: () => void;
}

export function SettingsDialog({ purpose, initial, onChoose, onClose }: Props): JSX.Element {
  const { mode, scoring, edges } = initial.settings;
  const [typed, setTyped] = useState<Typed>(() => typedFrom(initial.settings));
  const [choices, setChoices] = useState<Partial<Settings>>({ mode, scoring, edges });
  const [untimed, setUntimed] = useState(false);
  const [practice, setPractice] = useState(initial.practice ?? false);
  const [rated, setRated] = useState(initial.rated ?? false);
  const [shuffled, setShuffled] = useState(initial.shuffled ?? false);
  const [days, setDays] = useState(0);
  // A rated match is a default Campaign, at any pace.
  const effective: Partial<Settings> = rated
    ? { mode: 'campaign', public: choices.public ?? false }
    : choices;
  const defaults = defaultsFor(effective, rated ? {} : typed);
  const current = { ...defaults, ...effective };
  const hasNoSeconds = days > 0 || (untimed && !rated);
  const choose = (change: Partial<Settings>): void => setChoices({ ...choices, ...change });

  const disabled: Partial<Record<string, boolean>> = {
    reinforcements: Number(typed.rounds || defaults.rounds) === 1,
    ...(rated && Object.fromEntries(Object.keys(LABELS).map((name) => [name, name !== 'speed']))),
    seconds: hasNoSeconds,
  };
  const enabled = Object.fromEntries(Object.entries(typed).filter(([name]) => !disabled[name]));

  const number = (name: NumberName): JSX.Element => (
    <NumberField
      label={LABELS[name]}
      range={RANGES[name]}
      value={(disabled[name] ? undefined : typed[name]) ?? String(defaults[name])}
      placeholder={String(defaults[name])}
      disabled={disabled[name]}
      onInput={(text) => setTyped({ ...typed, [name]: text })}
    />
  );
  const submit = async (): Promise<void> => {
    try {
      const chosen = {
        ...effective,
        ...numbersIn(enabled),
        ...(hasNoSeconds && { seconds: null }),
      };
      const options = { rated, practice, shuffled: shuffled && !rated, days: days || null };
      await onChoose({ settings: parseSettings(chosen), ...options });
    } catch (error) {
      throw withFieldLabel(error);
    }
  };

  return (
    <Dialog title={t('Match settings')} onClose={onClose}>
      <Form
        action={purpose === 'room' ? t('Create room') : t('Use these settings')}
        onSubmit={submit}
        onCancel={onClose}
      >
        <Segmented
          label={t('Mode')}
          options={MODE_OPTIONS}
          value={current.mode}
          onChange={(chosen) => {
            choose({ mode: chosen });
            setTyped({ ...typed, rounds: undefined, generations: undefined });
            setShuffled(isShuffledByDefault(chosen));
            if (chosen !== 'campaign') setRated(false);
          }}
        />
        <div class="pairs">
          {number('width')}
          {number('height')}
          {number('rounds')}
          {number('generations')}
          {number('cells')}
          {number('reinforcements')}
          {purpose !== 'analysis' && number('speed')}
          {purpose !== 'analysis' && number('seconds')}
          <ChoiceField
            label={t('Score by')}
            value={current.scoring}
            disabled={rated}
            options={[
              ['territory', t('Territory')],
              ['population', t('Live cells')],
            ]}
            onChange={(scoring) => choose({ scoring })}
          />
          <ChoiceField
            label={t('Edges')}
            value={current.edges}
            disabled={rated}
            options={[
              ['dead', tIn('the board’s edges', 'Dead')],
              ['wrap', t('Wrap around')],
            ]}
            onChange={(edges) => choose({ edges })}
          />
          {purpose === 'room' && (
            <>
              <ChoiceField
                label={t('Pace')}
                value={String(days)}
                options={PACES}
                onChange={(chosen) => setDays(Number(chosen))}
              />
              <CheckField
                label={t('No clock')}
                checked={untimed && !rated && days === 0}
                disabled={rated || days > 0}
                onChange={setUntimed}
              />
              <CheckField
                label={t('Shuffled start')}
                checked={shuffled && !rated}
                disabled={rated}
                onChange={setShuffled}
              />
              <CheckField
                label={t('List in the lobby')}
                checked={current.public}
                onChange={(listed) => choose({ public: listed })}
              />
              <CheckField
                label={t('Rated')}
                checked={rated}
                onChange={(on) => {
                  setRated(on);
                  setPractice(false);
                }}
              />
            </>
          )}
          {purpose !== 'analysis' && (
            <CheckField
              label={t('Practice')}
              checked={practice}
              onChange={(on) => {
                setPractice(on);
                setRated(false);
              }}
            />
          )}
        </div>
        {practice && (
          <p class="hint">{t('Practice gives a live forecast, with no limit on test runs.')}</p>
        )}
      </Form>
    </Dialog>
  );
}
