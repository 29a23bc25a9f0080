import { FILE_SENTENCES } from '../../shared/formats/sentences.ts';
import { IDENTIFY_SENTENCES } from '../../shared/identify/sentences.ts';
import type { LibraryEntry } from '../../shared/patterns/library.ts';
import { PLANE_SENTENCES } from '../../shared/plane/refusal.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { SELECTION_SENTENCES } from '../board/sentences.ts';
import { MessageError, textFrom } from '../ui/text.ts';
import { WORKER_SENTENCES } from './worker/errors.ts';

interface AtGeneration {
  generation: bigint;
}

const number = (value: number | bigint): string => value.toLocaleString('en');

const STATUS = {
  'place-pattern': 'Press where the pattern should go.',
  'place-named': ({ name }: { name: string }) => `Press where ${name} should go.`,
  'drag-selection': 'Drag out a rectangle, or press two corners.',
  'selection-floats': 'The selection floats. Select elsewhere, or press Escape, to put it down.',
  'board-blank': 'Draw some cells, type them, or pick a pattern from the library.',
  seeking: ({ generation }: AtGeneration) => `Going to generation ${number(generation)}…`,
  'settled-dead': ({ generation }: AtGeneration) =>
    `Everything has died, at generation ${number(generation)}.`,
  'settled-still': ({ generation }: AtGeneration) =>
    `Nothing changes after generation ${number(generation)}.`,
  'settled-cycle': ({ generation, period }: AtGeneration & { period: number }) =>
    `The board repeats with period ${number(period)}, from generation ${number(generation)}.`,
  'running-at-edge': 'Running. The pattern has met the edge.',
  'paused-at-edge': 'Paused. The pattern has met the edge.',
  running: 'Running.',
  'drawing-taken': 'Another tab has this drawing, so an edit here makes a copy.',
  'copied-drawing': ({ name }: { name: string }) =>
    `This is now a copy, as another tab has ${name}.`,
  'saved-at': ({ generation }: AtGeneration) =>
    `Its file was saved at generation ${number(generation)}.`,
  'ready-to-run': 'Press Run to see what becomes of it.',
  paused: 'Paused. If you draw now, this board becomes generation 0.',
};

/** The line under a pattern's name in the library. Each key ends in the pattern's kind. */
const LIBRARY_FACTS = {
  'library-still life': 'still life',
  'library-oscillator': ({ generations }: LibraryEntry) =>
    `oscillator, period ${number(generations)}`,
  'library-gun': ({ generations }: LibraryEntry) => `gun, period ${number(generations)}`,
  'library-methuselah': ({ generations }: LibraryEntry) =>
    `methuselah, lifespan ${number(generations)}`,
  'library-collision': ({ generations }: LibraryEntry) =>
    `collision, lifespan ${number(generations)}`,
  'library-two-colours': 'two colours, P2life',
  'library-spaceship': ({ generations, speed }: LibraryEntry) =>
    `spaceship, period ${number(generations)}, speed ${speed}`,
};

const ERRORS = {
  /** It goes before the sentences about that file. */
  'in-file': ({ name }: { name: string }) => `${name}:`,
  'text-without-cells': 'That text has no live cell, so nothing was changed.',
  'storage-refused': 'This browser would not store your work. Export it to keep it.',
  'drawing-in-use': ({ name }: { name: string }) =>
    `${name} is open in another tab. Close it there first.`,
  'zoom-to-draw': 'Zoom in to draw. From here you can select, or pan.',
  'cell-off-grid': (p: { square: string; lastX: number; lastY: number }) =>
    `${p.square} is off the grid: x runs from 0 to ${p.lastX} and y from 0 to ${p.lastY}.`,
  'cell-off-plane': ({ square }: { square: string }) =>
    `${square} is off the grid: x and y may be negative, and have up to 15 digits.`,
  'generation-range': ({ max }: { max: string }) =>
    `Generation must be a whole number from 0 to ${max}.`,
  'rule-needed': 'Type a rule, such as B36/S23.',
  'rule-has-grid': 'Leave out the part from the colon on: the grid is set above.',
  'p2life-needs-grid': 'P2life needs a grid.',
  'soup-too-large': ({ max }: { max: number }) =>
    `A soup is at most ${max} squares each way. Select less.`,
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
