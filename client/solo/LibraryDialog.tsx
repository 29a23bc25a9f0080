import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parsePattern } from '../../shared/formats/read.ts';
import { bySide, cellsOf } from '../../shared/life/board.ts';
import { LIBRARY } from '../../shared/patterns/library.ts';
import { patternName } from '../../shared/patterns/sentences.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { PatternImporter } from './importer.ts';
import { soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';

const ENTRIES = LIBRARY.map((entry) => {
  const { board } = parsePattern(entry.rle);
  return {
    ...entry,
    label: patternName(entry.name),
    cells: bySide((side) => cellsOf(board, side)),
  };
});

/** A search ignores case, accents, full-width forms and the kind of apostrophe. */
function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll("'", '’');
}

export function LibraryDialog({
  session,
  importer,
  onClose,
}: DialogProps & { readonly importer: PatternImporter }): JSX.Element {
  const [query, setQuery] = useState('');
  const words = searchable(query).split(/\s+/);
  const found = ENTRIES.map((entry) => ({
    ...entry,
    facts: [
      soloText({ ...entry, key: `library-${entry.kind}` }),
      ...(entry.cells.orange.length > 0 ? [soloText({ key: 'library-two-colours' })] : []),
    ].join(' · '),
  })).filter(({ label, name, facts }) =>
    words.every((word) => searchable(`${label} ${name} ${facts}`).includes(word)),
  );

  const choose = ({ rle, label }: (typeof ENTRIES)[number]): void => {
    session.report(importer.paste(rle, label));
    onClose();
  };
  return (
    <Dialog title={t('Library')} wide onClose={onClose}>
      <div class="stack">
        <input
          type="search"
          aria-label={tIn('the label of a search box', 'Search')}
          placeholder={t('Search by name, kind, period or speed')}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <div class="library">
          {found.map((entry) => (
            <button key={entry.name} class="button" onClick={() => choose(entry)}>
              <Thumbnail side="blue" cells={entry.cells.blue} rivals={entry.cells.orange} />
              {entry.label}
              <small>{entry.facts}</small>
            </button>
          ))}
          {found.length === 0 && <p class="hint">{t('No pattern matches.')}</p>}
        </div>
        <p class="hint">
          {session.isUnused
            ? t('A pattern opens on the endless plane, or with two colours on a grid.')
            : t('A pattern floats over your drawing, to be added where you press or opened alone.')}
        </p>
      </div>
    </Dialog>
  );
}
