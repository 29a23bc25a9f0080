import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../shared/formats/pattern.ts';
import { makeRule, parseRule } from '../../shared/formats/rules.ts';
import { check, wholeNumber } from '../../shared/text/check.ts';
import { pluralise } from '../../shared/text/words.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField, ChoiceField, NumberField, TextField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { SoloError } from './sentences.ts';
import { type DialogProps, FIRST_GRID } from './session.ts';
import { type Edit, MAX_GRID_SIDE } from './worker/protocol.ts';

const SIDE_RANGE = [1, MAX_GRID_SIDE] as const;

const RULES = [
  ['B3/S23', 'Conway’s Life'],
  ['P2life', 'P2life, in two colours'],
  ['B36/S23', 'HighLife'],
  ['B3678/S34678', 'Day & Night'],
  ['B2/S', 'Seeds'],
  ['B3/S12345', 'Maze'],
  ['', 'Another rule…'],
] as const;

export function GridDialog({ session, onClose }: DialogProps): JSX.Element {
  const current = session.setup.value;
  const offered = current.grid ?? FIRST_GRID;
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
          width: side(width, 'Width'),
          height: side(height, 'Height'),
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
        title="Cut the drawing?"
        action="Cut it"
        onConfirm={() => session.report(session.edit(lossy.edit).then(onClose))}
        onClose={() => setLossy(null)}
      >
        The smaller grid would lose {pluralise(lossy.lost, 'cell')}.
        {!centres && ' Centring the drawing may keep more.'}
      </Confirm>
    );
  }
  return (
    <Dialog title="Grid and rule" onClose={onClose}>
      <Form
        action={isEndless ? 'Use the plane' : 'Use this grid'}
        onSubmit={submit}
        onCancel={onClose}
      >
        <div class="pairs">
          <NumberField
            label="Width"
            range={SIDE_RANGE}
            value={width}
            disabled={isEndless}
            onInput={setWidth}
          />
          <NumberField
            label="Height"
            range={SIDE_RANGE}
            value={height}
            disabled={isEndless}
            onInput={setHeight}
          />
        </div>
        <p class="hint">Up to {MAX_GRID_SIDE} squares each way.</p>
        <CheckField
          label="An endless plane, with no edge"
          checked={isEndless}
          onChange={setEndless}
        />
        <ChoiceField label="Rule" value={preset} options={RULES} onChange={setPreset} />
        {preset === '' && (
          <TextField
            label="Births and survivals, such as B36/S23"
            value={ruleText}
            spellcheck={false}
            onInput={setRuleText}
          />
        )}
        <CheckField
          label="Edges wrap around"
          checked={wraps}
          disabled={isEndless}
          onChange={setWraps}
        />
        {!session.isBlank && (
          <CheckField
            label="Centre the drawing"
            checked={centres}
            disabled={isEndless}
            onChange={setCentres}
          />
        )}
      </Form>
    </Dialog>
  );
}
