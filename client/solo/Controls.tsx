import {
  BookOpen,
  Circle,
  Dices,
  Eraser,
  FolderOpen,
  Grid3x3,
  Hand,
  LocateFixed,
  Pencil,
  RotateCcw,
  Share2,
  TextCursorInput,
  Trash2,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { makeBoard } from '../../shared/life/board.ts';
import { useShortcuts } from '../help/shortcuts.ts';
import { IconButton } from '../parts/IconButton.tsx';
import { PlayButtons } from '../parts/PlayButtons.tsx';
import { SpeedSlider } from '../parts/SpeedSlider.tsx';
import { UndoButtons } from '../parts/UndoButtons.tsx';
import type { Pen, Tool } from './pen.ts';
import { SPEEDS } from './player.ts';
import type { DialogName } from './props.ts';
import type { Sandbox } from './sandbox.ts';

const DIALOGS: readonly [DialogName, LucideIcon, string][] = [
  ['library', BookOpen, 'Library'],
  ['grid', Grid3x3, 'Grid and rule'],
  ['cells', TextCursorInput, 'Type cells'],
  ['soup', Dices, 'Soup'],
  ['import', FolderOpen, 'Import'],
  ['export', Share2, 'Export'],
];

interface Props {
  readonly sandbox: Sandbox;
  readonly pen: Pen;
  readonly onOpen: (dialog: DialogName) => void;
}

export function Controls({ sandbox, pen, onOpen }: Props): JSX.Element {
  const { player } = sandbox;
  const moving = player.motion.value.kind !== 'paused';
  const toggle = (): void =>
    player.motion.value.kind === 'paused' ? player.run() : player.pause();
  const open = (dialog: DialogName): void => {
    player.pause();
    onOpen(dialog);
  };
  const tool = (name: Tool, icon: LucideIcon, label: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      pressed={pen.tool.value === name}
      onClick={() => (pen.tool.value = name)}
    />
  );
  useShortcuts('Editing', [
    ['Pencil', ['D'], () => (pen.tool.value = 'blue')],
    ['Eraser', ['E'], () => (pen.tool.value = 'erase')],
  ]);

  return (
    <>
      <section class="card bare" aria-label="Running">
        <div class="toolbar">
          <IconButton icon={RotateCcw} label="Reset" onClick={() => sandbox.reset()} />
          <PlayButtons
            primary
            playing={moving}
            action="Run"
            onToggle={toggle}
            onStep={(by) => player.step(by)}
          />
          <IconButton
            icon={LocateFixed}
            label="Go to a generation"
            onClick={() => open('generation')}
          />
        </div>
        <SpeedSlider
          speeds={SPEEDS}
          speed={player.speed.value}
          onChange={(speed) => (player.speed.value = speed)}
        />
      </section>
      <section class="card bare" aria-label="Editing">
        <div class="toolbar">
          {tool('blue', Pencil, 'Draw')}
          {sandbox.setup.value.rule.kind === 'p2life' && (
            <span class="orange-tool">{tool('orange', Circle, 'Draw orange')}</span>
          )}
          {tool('erase', Eraser, 'Erase')}
          {tool('pan', Hand, 'Pan')}
          <UndoButtons work={sandbox} />
          <IconButton
            icon={Trash2}
            label="Clear"
            onClick={() => sandbox.change({ board: makeBoard(sandbox.current.board) })}
          />
        </div>
        <div class="openers">
          {DIALOGS.map(([name, Icon, label]) => (
            <button key={name} class="button" onClick={() => open(name)}>
              <Icon /> {label}
            </button>
          ))}
        </div>
      </section>
      <p class="hint roomy">
        Drop a pattern file here, or paste one. Scroll to zoom, and drag with Shift to pan.
      </p>
    </>
  );
}
