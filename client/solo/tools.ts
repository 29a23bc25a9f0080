import { effect, signal } from '@preact/signals';
import type { Box, Cell } from '../../shared/life/board.ts';
import type { Region } from '../../shared/plane/plane.ts';
import type { BoardInput } from '../board/scene.ts';
import { type Selected, Selection } from '../board/selection.ts';
import { PatternImporter } from './importer.ts';
import { Pen, type Tool } from './pen.ts';
import type { SoloSession } from './session.ts';
import type { SelectedRegion } from './worker/protocol.ts';

/** Solo mode's tools. It decides which of them gets the board's input. */
export class SoloTools {
  readonly pointed = signal<Cell | null>(null);
  readonly pen: Pen;
  readonly importer: PatternImporter;
  readonly selection: Selection;
  readonly close: () => void;

  constructor(private readonly session: SoloSession) {
    const { camera } = session;
    this.pen = new Pen(session);
    this.importer = new PatternImporter(session, this.pen);
    this.selection = new Selection(
      {
        notice: session.notice,
        size: () => session.setup.value.grid,
        boundsOfAll: () => this.boxOf(session.display.value.picture.bounds),
        move: (from, to, reshape) =>
          session.edit({
            kind: 'move',
            from: this.regionOf(from),
            to: camera.pointOf([to.x, to.y]),
            reshape,
          }),
        step: async (box) => {
          await session.edit({ kind: 'step', region: this.regionOf(box) });
          return this.boxOf(session.floating);
        },
        clear: (box) => session.edit({ kind: 'clear', region: this.regionOf(box) }),
        fill: (box) =>
          session.edit({ kind: 'fill', region: camera.regionOf(box), ink: this.pen.side }),
        rleOf: (box) => session.call((worker, page) => worker.copy(page, this.regionOf(box))),
        paste: (text) => this.importer.float(text),
      },
      this.pointed,
    );
    // Drop the selection when the cells are replaced, the grid is resized or the anchor moves.
    let last = '';
    this.close = effect(() => {
      const now = [
        session.replacements.value,
        camera.viewport.value.anchor,
        session.setup.value.grid?.width,
        session.setup.value.grid?.height,
      ].join();
      if (now !== last) this.selection.deselect();
      last = now;
    });
  }

  get input(): BoardInput | null {
    const tool = this.pen.tool.value;
    if (this.importer.floating.value) return this.importer;
    return tool === 'pan' ? null : tool === 'select' ? this.selection : this.pen;
  }

  get selected(): SelectedRegion | null {
    const box = this.selection.box.value;
    return box && this.regionOf(box);
  }

  choose(tool: Tool): void {
    this.importer.floating.value = null;
    this.selection.deselect();
    this.pen.choose(tool);
  }

  selectAll(): void {
    this.choose('select');
    this.selection.selectAll();
  }

  /**
   * Pastes text from the clipboard. Text that was copied on this page always floats, and never
   * opens as a new drawing.
   */
  paste(text: string): Promise<void> {
    const isOwn = text.replaceAll('\r', '') === this.selection.copied.value;
    return isOwn ? this.importer.float(text) : this.importer.paste(text);
  }

  private regionOf(box: Selected): SelectedRegion {
    return { ...this.session.camera.regionOf(box), id: box.id };
  }

  private boxOf(bounds: Region | null): Box | null {
    if (!bounds) return null;
    const [x, y] = this.session.camera.cellOf([bounds.x, bounds.y]);
    return { x, y, width: Number(bounds.width), height: Number(bounds.height) };
  }
}
