import { signal } from '@preact/signals';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { fitsIn } from '../../shared/formats/limits.ts';
import type { Box, Cell } from '../../shared/life/board.ts';
import { t } from '../../shared/text/translate.ts';
import { halfWidth } from '../../shared/text/words.ts';
import type { BoardInput } from '../board/scene.ts';
import type { Reshape } from '../board/selection.ts';
import { PATTERN_EXTENSION } from './files.ts';
import type { Pen } from './pen.ts';
import { SoloError } from './sentences.ts';
import type { SoloSession } from './session.ts';
import { newInfo } from './stored-drawings.ts';
import { failureOf } from './worker/errors.ts';
import type { ImportedPattern } from './worker/protocol.ts';

const SHARE_FRAGMENT = /(?:^|\/solo\/?)(#p\d+=\S*)/;

/** Pairs in brackets are read as (x,y), and not as a course file's rows and columns. */
const LIST_OF_CELLS = /^[\s([{]*[([]\s*[+-]?\d+[\s,]+[+-]?\d+\s*[)\]]/;

/**
 * Imports patterns. A pattern either opens as a new drawing, or floats over the current one as a
 * stamp. While it floats, this class handles the board's input. Neither way overwrites the current
 * drawing.
 */
export class PatternImporter implements BoardInput {
  readonly floating = signal<ImportedPattern | null>(null);
  private pressed: Cell | null = null;

  constructor(
    private readonly session: SoloSession,
    private readonly pen: Pen,
  ) {}

  /** Opens a file or text as a new drawing. */
  async import(source: File | string): Promise<void> {
    if (typeof source === 'string') return this.takeText(source, false);
    try {
      await this.open(await this.read(source), source.name.replace(PATTERN_EXTENSION, ''));
    } catch (error) {
      const cause = error instanceof SoloError ? error.messages : failureOf(error);
      throw new SoloError({ key: 'in-file', name: source.name }, ...cause);
    }
  }

  /** Floats the pattern over the current drawing, or opens it if that is unused, or blank and too small. */
  paste(text: string, name?: string): Promise<void> {
    return this.takeText(text, true, name);
  }

  /** Floats the pattern even over a blank drawing, since a cut may have just emptied that. */
  async float(text: string): Promise<void> {
    this.floating.value = await this.readCells(text);
  }

  /** Opens the pattern in the URL's fragment. Returns whether there was one. */
  async followLink(): Promise<boolean> {
    const { hash, pathname } = location;
    if (!SHARE_FRAGMENT.test(hash)) return false;
    // Remove the fragment, or a reload would import the pattern again.
    history.replaceState(null, '', pathname);
    await this.import(hash).catch((error: unknown) => this.session.notice.showError(error));
    return true;
  }

  async open({ name, warnings }: ImportedPattern, otherName = t('Pasted pattern')): Promise<void> {
    const { session } = this;
    this.floating.value = null;
    await session.open(newInfo(name ?? otherName), true, (worker, page, key) =>
      worker.openImported(page, key),
    );
    if (warnings.length > 0) session.notice.warn(...warnings);
  }

  reshape(how: Reshape): void {
    this.session.report(
      this.session.call(async (worker) => {
        const { cells, width, height } = await worker.reshapeImported(how);
        this.floating.value &&= { ...this.floating.value, cells, width, height };
      }),
    );
  }

  /** Where the floating pattern would lie, with its middle on a square. */
  boxAt([x, y]: Cell): Box {
    const { width, height } = this.floating.value ?? { width: 0, height: 0 };
    return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
  }

  begin(cell: Cell, erase: boolean): void {
    if (erase) this.floating.value = null;
    else this.pressed = cell;
  }

  extend(cell: Cell): void {
    this.pressed &&= cell;
  }

  end(): void {
    const { session, pressed } = this;
    const imported = this.floating.value;
    this.pressed = null;
    if (!pressed || !imported) return;
    const { x, y } = this.boxAt(pressed);
    const at = session.camera.pointOf([x, y]);
    this.pen.ignoreDoubleClickAt(pressed);
    session.report(
      session
        .change((worker, page) => worker.addImported(page, at))
        .then(() => (this.floating.value = null)),
    );
  }

  cancel(): void {
    this.pressed = null;
  }

  private async takeText(text: string, mayFloat: boolean, name?: string): Promise<void> {
    const fragment = SHARE_FRAGMENT.exec(text.trim())?.[1];
    if (fragment) return this.open(await this.read(fragment), t('Shared pattern'));
    const cells =
      LIST_OF_CELLS.test(halfWidth(text)) && parseCoordinates(text).map(({ cell }) => cell);
    if (cells && mayFloat) return this.pen.add(cells);
    const read = await this.readCells(
      cells ? `#Life 1.06\n${cells.map((cell) => cell.join(' ')).join('\n')}` : text,
    );
    const imported = { ...read, name: name ?? read.name };
    const { isUnused, isBlank, setup } = this.session;
    const outgrowsBlankGrid = isBlank && !fitsIn(imported, setup.value.grid ?? imported);
    if (!mayFloat || imported.hasGrid || isUnused || outgrowsBlankGrid) return this.open(imported);
    this.floating.value = imported;
    if (imported.warnings.length > 0) this.session.notice.warn(...imported.warnings);
  }

  private async readCells(text: string): Promise<ImportedPattern> {
    const imported = await this.read(text);
    if (imported.isEmpty) throw new SoloError({ key: 'text-without-cells' });
    return imported;
  }

  private read(source: File | string): Promise<ImportedPattern> {
    this.session.playback.pauseRun();
    this.session.notice.clear();
    this.floating.value = null;
    return this.session.call((worker) => worker.read(source));
  }
}
