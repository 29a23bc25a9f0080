import {
  ArrowLeftRight,
  BookOpen,
  Circle,
  Dices,
  Eraser,
  Files,
  FolderOpen,
  Grid3x3,
  Hand,
  LocateFixed,
  type LucideIcon,
  Minus,
  Pencil,
  Plus,
  RotateCcw,
  RotateCw,
  ScanSearch,
  Share2,
  SquareDashed,
  TextCursorInput,
  Trash2,
  X,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { makeRule } from '../../shared/formats/rules.ts';
import { numberText } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { SelectionTools } from '../board/SelectionTools.tsx';
import { clamp } from '../ui/clamp.ts';
import { CheckField } from '../ui/Fields.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { PlayButtons } from '../ui/PlayButtons.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { SpeedSlider } from '../ui/SpeedSlider.tsx';
import { UndoButtons } from '../ui/UndoButtons.tsx';
import { Coin } from './Coin.tsx';
import type { DialogName } from './Dialogs.tsx';
import { Notes } from './Notes.tsx';
import type { Tool } from './pen.ts';
import { SPEEDS } from './playback.ts';
import type { SoloSession } from './session.ts';
import type { SoloTools } from './tools.ts';
import type { ImportedPattern } from './worker/protocol.ts';

const MAX_STEP_POWER = 200;

const DIALOGS: readonly [DialogName, LucideIcon, string][] = [
  ['library', BookOpen, t('Library')],
  ['grid', Grid3x3, t('Grid and rule')],
  ['cells', TextCursorInput, t('Type cells')],
  ['soup', Dices, t('Soup')],
  ['identify', ScanSearch, t('Identify')],
  ['drawings', Files, t('Drawings')],
  ['import', FolderOpen, tIn('a button', 'Import')],
  ['export', Share2, tIn('a button', 'Export')],
];

interface Props {
  readonly session: SoloSession;
  readonly tools: SoloTools;
  readonly onOpen: (dialog: DialogName) => void;
}

export function Controls({ session, tools, onOpen }: Props): JSX.Element {
  const { playback } = session;
  const { grid, rule } = session.setup.value;
  const floating = tools.importer.floating.value;
  const moving = playback.mode.value.kind !== 'paused';
  const toggle = (): void =>
    playback.mode.value.kind === 'paused' ? playback.run() : playback.pause();
  const open = (dialog: DialogName): void => {
    playback.pauseRun();
    onOpen(dialog);
  };
  const tool = (name: Tool, icon: LucideIcon, label: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      pressed={tools.pen.tool.value === name}
      onClick={() => tools.choose(name)}
    />
  );
  useShortcuts(t('Editing'), [
    [t('Pencil'), ['D'], () => tools.choose('blue')],
    [t('Eraser'), ['E'], () => tools.choose('erase')],
    [tIn('a tool', 'Select'), ['S'], () => tools.choose('select')],
    [t('Select everything'), ['Ctrl+A'], () => tools.selectAll()],
    [t('Drop the selection or stamp'), ['Escape'], () => tools.choose(tools.pen.tool.value)],
  ]);

  return (
    <>
      <section class="card flat-if-cramped" aria-label={t('Running')}>
        <div class="toolbar">
          <IconButton
            icon={RotateCcw}
            label={tIn('go back to generation 0', 'Reset')}
            onClick={() => playback.restart(0n)}
          />
          <PlayButtons
            primary
            playing={moving}
            action={tIn('a button that runs a pattern', 'Run')}
            onToggle={toggle}
            onStep={(by) => playback.step(by)}
          />
          <IconButton
            icon={LocateFixed}
            label={t('Go to a generation')}
            onClick={() => open('generation')}
          />
        </div>
        <SpeedSlider
          speeds={SPEEDS}
          speed={playback.speed.value}
          onChange={(speed) => (playback.speed.value = speed)}
        />
        {!grid && <PlaneControls session={session} />}
      </section>
      <section class="card flat-if-cramped" aria-label={t('Editing')}>
        <div class="toolbar">
          {tool('blue', Pencil, tIn('a tool', 'Draw'))}
          {rule.kind === 'p2life' && (
            <span class="orange-tool">{tool('orange', Circle, tIn('a tool', 'Draw orange'))}</span>
          )}
          {tool('erase', Eraser, tIn('a tool', 'Erase'))}
          {tool('select', SquareDashed, tIn('a tool', 'Select'))}
          {tool('pan', Hand, tIn('a tool', 'Pan'))}
          <UndoButtons work={session} />
          <IconButton
            icon={Trash2}
            label={tIn('a button, to remove cells', 'Clear')}
            onClick={() => session.report(session.edit({ kind: 'clear', region: null }))}
          />
        </div>
        {floating && <StampTools session={session} tools={tools} imported={floating} />}
        {tools.input === tools.selection && <SelectionTools selection={tools.selection} />}
        <div class="dialog-buttons">
          {DIALOGS.map(([name, Icon, label]) => (
            <button key={name} class="button" onClick={() => open(name)}>
              <Icon /> {label}
            </button>
          ))}
        </div>
      </section>
      {rule.kind === 'p2life' && <Coin session={session} />}
      <Notes session={session} />
      <EdgeOffer session={session} onGrid={() => open('grid')} />
      <p class="hint hide-if-cramped">
        {t('Drop a pattern file here, or paste one. Scroll to zoom, and drag with Shift to pan.')}
      </p>
    </>
  );
}

function PlaneControls({ session: { playback, camera } }: Pick<Props, 'session'>): JSX.Element {
  const power = playback.stepExponent.value;
  const size = power <= 16 ? numberText(2 ** power) : `2^${power}`;
  const raise = (by: number): void => {
    playback.stepExponent.value = clamp(playback.stepExponent.value + by, 0, MAX_STEP_POWER);
  };
  useShortcuts(t('Running'), [
    [t('Shorter steps'), ['['], () => raise(-1)],
    [t('Longer steps'), [']'], () => raise(1)],
  ]);
  return (
    <div class="step-size">
      <IconButton
        icon={Minus}
        label={t('Shorter steps')}
        disabled={power === 0}
        onClick={() => raise(-1)}
      />
      <output>{tIn('the generations in one step', 'Step {size}', { size })}</output>
      <IconButton icon={Plus} label={t('Longer steps')} onClick={() => raise(1)} />
      <CheckField
        label={tIn('keep the cells in view', 'Follow')}
        checked={camera.following.value}
        onChange={(on) => camera.follow(on)}
      />
    </div>
  );
}

function StampTools({
  session,
  tools: { importer },
  imported,
}: Omit<Props, 'onOpen'> & { readonly imported: ImportedPattern }): JSX.Element {
  const rule = makeRule(imported.rule);
  useShortcuts(t('The stamp'), [
    [t('Rotate it'), ['R'], () => importer.reshape('rotate')],
    [t('Flip it'), ['F'], () => importer.reshape('flip')],
  ]);
  return (
    <>
      <div class="toolbar" role="group" aria-label={tIn('a noun', 'Stamp')}>
        <IconButton
          icon={RotateCw}
          label={t('Rotate')}
          onClick={() => importer.reshape('rotate')}
        />
        <IconButton
          icon={ArrowLeftRight}
          label={t('Flip')}
          onClick={() => importer.reshape('flip')}
        />
        <button class="button open-alone" onClick={() => session.report(importer.open(imported))}>
          {tIn('a pattern', 'Open it alone')}
        </button>
        <IconButton
          icon={X}
          label={tIn('a stamp', 'Put it away')}
          onClick={() => (importer.floating.value = null)}
        />
      </div>
      {rule !== makeRule(session.setup.value.rule) && (
        <p class="hint">
          {t('It was made for {rule}, which it keeps if you open it alone.', { rule })}
        </p>
      )}
    </>
  );
}

function EdgeOffer({
  session,
  onGrid,
}: Pick<Props, 'session'> & { readonly onGrid: () => void }): JSX.Element | null {
  const generation = session.display.value.edgeReachedAt;
  if (generation === null) return null;
  const canUsePlane = session.setup.value.rule.kind === 'life';
  const toPlane = (): void =>
    session.report(session.change((worker, page) => worker.removeEdges(page)));
  const toLargerGrid = (): void => {
    onGrid();
    session.playback.restart(0n);
  };
  return (
    <section class="card" aria-label={t('The edge')}>
      <p class="hint">
        {t(
          'A cell reached the edge at generation {generation, number}, which can change all that follows.',
          { generation },
        )}
      </p>
      <button class="button" onClick={canUsePlane ? toPlane : toLargerGrid}>
        {canUsePlane ? t('Run it on the endless plane') : t('Give it a larger grid')}
      </button>
    </section>
  );
}
