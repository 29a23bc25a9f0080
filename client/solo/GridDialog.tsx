import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../shared/formats/pattern.ts';
import { makeRule, parseRule } from '../../shared/formats/rules.ts';
import type { Region } from '../../shared/plane/plane.ts';
import { check, wholeNumber } from '../../shared/text/check.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { clamp } from '../ui/clamp.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField, ChoiceField, NumberField, TextField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { SoloError } from './sentences.ts';
import { type DialogProps, FIRST_GRID } from './session.ts';
import { type Edit, MAX_GRID_SIDE } from './worker/protocol.ts';

const SIDE_RANGE = [1, MAX_GRID_SIDE] as const;

const RULES = [
  ['B3/S23', t('Conway’s Life')],
  ['P2life', t('P2life, in two colours')],
  ['B36/S23', 'HighLife'],
  ['B3678/S34678', tIn('the name of a rule', 'Day & Night')],
  ['B2/S', tIn('the name of a rule', 'Seeds')],
  ['B3/S12345', tIn('the name of a rule', 'Maze')],
  ['', t('Another rule…')],
] as const;

/** The usual first grid, or one with room for these cells and as much again. */
function gridAround(bounds: Region | null): Grid {
  const side = (name: 'width' | 'height'): number =>
    clamp(2 * Number(bounds?.[name] ?? 0), FIRST_GRID[name], MAX_GRID_SIDE);
  return { ...FIRST_GRID, width: side('width'), height: side('height') };
}

export function GridDialog({ session, onClose }: DialogProps): JSX.Element {
  const current = session.setup.value;
  const offered = current.grid ?? gridAround(session.display.value.picture.bounds);
  const [isEndless, setEndless] = useState(current.grid === null);
  const [width, setWidth] = useState(String(offered.width));
  const [height, setHeight] = useState(String(offered.height));
  const [wraps, setWraps] = useState(offered.edges === 'wrap');
  const [centres, setCentres] = useState(current.grid === null);
  const [ruleText, setRuleText] = useState(makeRule(current.rule));
  const [preset, setPreset] = useState<string>(
    RULES.find(([text]) => text === ruleText)?.[0] ?? '',
  );
  const [lossy, setLossy] = useState<{ edit: Edit; lost: bigint } | null>(null);

  const submit = async (): Promise<void> => {
    const side = (text: string, label: string): number =>
      check(wholeNumber(...SIDE_RANGE), Number(text), label);
    const grid: Grid | null = isEndless
      ? null
      : {
          width: side(width, t('Width')),
          height: side(height, t('Height')),
          edges: wraps ? 'wrap' : 'dead',
        };
    if (!preset && !ruleText.trim()) throw new SoloError({ key: 'rule-needed' });
    const { rule, grid: suffix } = parseRule(preset || ruleText);
    if (suffix) throw new SoloError({ key: 'rule-has-grid' });
    if (!grid && rule.kind === 'p2life') throw new SoloError({ key: 'p2life-needs-grid' });
    const edit: Edit = { kind: 'setup', setup: { grid, rule, seed: current.seed }, centres };
    const lost = await session.call((worker, page) => worker.cellsLostBy(page, edit));
    if (lost > 0n) return setLossy({ edit, lost });
    await session.edit(edit);
    onClose();
  };

  if (lossy) {
    return (
      <Confirm
        title={tIn('crop a drawing', 'Cut the drawing?')}
        action={tIn('crop a drawing', 'Cut it')}
        onConfirm={() => session.report(session.edit(lossy.edit).then(onClose))}
        onClose={() => setLossy(null)}
      >
        {joinSentences(
          t(
            'The smaller grid would lose {lost, plural, one {{lost, number} cell} other {{lost, number} cells}}.',
            { lost: lossy.lost },
          ),
          !centres && t('Centring the drawing may keep more.'),
        )}
      </Confirm>
    );
  }
  return (
    <Dialog title={t('Grid and rule')} onClose={onClose}>
      <Form
        action={isEndless ? t('Use the plane') : t('Use this grid')}
        onSubmit={submit}
        onCancel={onClose}
      >
        <ChoiceField
          label={tIn('of a cellular automaton', 'Rule')}
          value={preset}
          options={RULES}
          onChange={setPreset}
        />
        {preset === '' && (
          <TextField
            label={t('Births and survivals, such as B36/S23')}
            value={ruleText}
            spellcheck={false}
            onInput={setRuleText}
          />
        )}
        <CheckField
          label={t('An endless plane, with no edge')}
          checked={isEndless}
          onChange={setEndless}
        />
        {!isEndless && (
          <>
            <div class="pairs">
              <NumberField label={t('Width')} range={SIDE_RANGE} value={width} onInput={setWidth} />
              <NumberField
                label={t('Height')}
                range={SIDE_RANGE}
                value={height}
                onInput={setHeight}
              />
            </div>
            <p class="hint">
              {t('Up to {max, plural, other {{max} squares}} each way.', { max: MAX_GRID_SIDE })}
            </p>
            <CheckField label={t('Edges wrap around')} checked={wraps} onChange={setWraps} />
            {!session.isBlank && (
              <CheckField label={t('Centre the drawing')} checked={centres} onChange={setCentres} />
            )}
          </>
        )}
      </Form>
    </Dialog>
  );
}
