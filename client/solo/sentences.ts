import { FILE_SENTENCES } from '../../shared/formats/sentences.ts';
import { IDENTIFY_SENTENCES } from '../../shared/identify/sentences.ts';
import type { LibraryEntry } from '../../shared/patterns/library.ts';
import { PLANE_SENTENCES } from '../../shared/plane/refusal.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { SELECTION_SENTENCES } from '../board/sentences.ts';
import { MessageError, textFrom } from '../ui/text.ts';
import { WORKER_SENTENCES } from './worker/errors.ts';

interface AtGeneration {
  generation: bigint;
}

const STATUS = {
  'place-pattern': t('Press where the pattern should go.'),
  'place-named': (p: { name: string }) => t('Press where {name} should go.', p),
  'drag-selection': t('Drag out a rectangle, or press two corners.'),
  'selection-floats': t('The selection floats. Select elsewhere, or press Escape, to put it down.'),
  'board-blank': t('Draw some cells, type them, or pick a pattern from the library.'),
  seeking: (p: AtGeneration) => t('Going to generation {generation, number}…', p),
  'settled-dead': (p: AtGeneration) =>
    t('Everything has died, at generation {generation, number}.', p),
  'settled-still': (p: AtGeneration) =>
    t('Nothing changes after generation {generation, number}.', p),
  'settled-cycle': (p: AtGeneration & { period: number }) =>
    t('The board repeats with period {period, number}, from generation {generation, number}.', p),
  'running-at-edge': t('Running. The pattern has met the edge.'),
  'paused-at-edge': t('Paused. The pattern has met the edge.'),
  running: tIn('the state of a simulation', 'Running.'),
  'drawing-taken': t('Another tab has this drawing, so an edit here makes a copy.'),
  'copied-drawing': (p: { name: string }) => t('This is now a copy, as another tab has {name}.', p),
  'saved-at': (p: AtGeneration) => t('Its file was saved at generation {generation, number}.', p),
  'ready-to-run': t('Press Run to see what becomes of it.'),
  paused: t('Paused. If you draw now, this board becomes generation 0.'),
};

/** The line under a pattern's name in the library. Each key ends in the pattern's kind. */
const LIBRARY_FACTS = {
  'library-still life': t('still life'),
  'library-oscillator': (p: LibraryEntry) => t('oscillator, period {generations, number}', p),
  'library-gun': (p: LibraryEntry) => t('gun, period {generations, number}', p),
  'library-methuselah': (p: LibraryEntry) => t('methuselah, lifespan {generations, number}', p),
  'library-collision': (p: LibraryEntry) => t('collision, lifespan {generations, number}', p),
  'library-two-colours': t('two colours, P2life'),
  'library-spaceship': (p: LibraryEntry) =>
    t('spaceship, period {generations, number}, speed {speed}', p),
};

const ERRORS = {
  /** It goes before the sentences about that file. */
  'in-file': (p: { name: string }) => tIn('before an error in the file of that name', '{name}:', p),
  'text-without-cells': t('That text has no live cell, so nothing was changed.'),
  'storage-refused': t('This browser would not store your work. Export it to keep it.'),
  'drawing-in-use': (p: { name: string }) =>
    t('{name} is open in another tab. Close it there first.', p),
  'zoom-to-draw': t('Zoom in to draw. From here you can select, or pan.'),
  'cell-off-grid': (p: { square: string; lastX: number; lastY: number }) =>
    t('{square} is off the grid: x runs from 0 to {lastX} and y from 0 to {lastY}.', p),
  'cell-off-plane': (p: { square: string }) =>
    t('{square} is off the grid: x and y may be negative, and have up to 15 digits.', p),
  'generation-range': (p: { max: string }) =>
    t('Generation must be a whole number from 0 to {max}.', p),
  'rule-needed': t('Type a rule, such as B36/S23.'),
  'rule-has-grid': t('Leave out the part from the colon on: the grid is set above.'),
  'p2life-needs-grid': t('P2life needs a grid.'),
  'soup-too-large': (p: { max: number }) =>
    t('A soup is at most {max, plural, other {{max} squares}} each way. Select less.', p),
};

const SENTENCES = {
  ...SELECTION_SENTENCES,
  ...FILE_SENTENCES,
  ...PLANE_SENTENCES,
  ...WORKER_SENTENCES,
  ...STATUS,
  ...IDENTIFY_SENTENCES,
  ...LIBRARY_FACTS,
  ...ERRORS,
};

export type SoloMessage = MessageIn<typeof SENTENCES>;
export const soloText = textFrom(SENTENCES);

export class SoloError extends MessageError<SoloMessage> {
  constructor(...messages: readonly SoloMessage[]) {
    super(soloText, ...messages);
  }
}
