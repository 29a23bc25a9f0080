import type { JSX } from 'preact';
import type { Language } from '../../shared/protocol/contests.ts';

/** Each entry as Python writes it. JavaScript's names are the same in camel case. */
const ENTRIES: Record<string, readonly (readonly [code: string, meaning: string])[]> = {
  'The view': [
    [
      'view.side, view.enemy',
      '"blue", whose home is on the left, or "orange". Your bot plays both.',
    ],
    ['view.budget', 'How many cells you may place now: 36 in the first round, and then 8.'],
    ['view.round', 'This round, from 1 to view.settings.rounds.'],
    ['view.position.board', 'The live cells.'],
    ['view.position.territory', 'Whose each square is. More squares at the end win.'],
    ['view.settings', 'Its width and height (48 and 32), rounds, and generations in a round.'],
    ['view.random()', 'A number from 0 up to 1. The language’s own random numbers work too.'],
  ],
  Placing: [
    [
      'legal_squares(view)',
      'Every square on which you may place: the empty ones in your half, or within 3 of a live cell of yours.',
    ],
    ['is_legal(view, cell)', 'Whether you may place on this square.'],
    [
      'draft_fault(view, cells)',
      'Why these cells may not be played together, or nothing if they may.',
    ],
    ['STAMPS', 'Ten lively shapes, each with a name and cells. The first is the R-pentomino.'],
    ['shifted(cells, dx, dy)', 'The cells, moved right and down.'],
    ['rotated(cells), flipped(cells)', 'The shape turned or mirrored, at the top left corner.'],
  ],
  'Looking ahead': [
    ['wake(view, cells)', 'The squares that the cells would cover this round on an empty board.'],
    [
      'simulate(view, cells)',
      'Plays the round out. The result has a score and a count of live cells for each side, as in .score[view.side] and .live[view.enemy], and a board and a territory.',
    ],
    ['simulate(view, cells, enemy_cells)', 'The same, with a guess at the enemy’s move.'],
  ],
  'Reading a board': [
    ['side_at(board, x, y)', 'The side that holds a square, or nothing.'],
    ['cells_of(board, side)', 'A side’s squares.'],
    ['rows_of(board)[y][x]', '"." for an empty square, "A" for blue and "B" for orange.'],
    ['count_cells(board)', 'How many squares each side holds.'],
  ],
};

const OUTLINES: Record<Language, string> = {
  python:
    'A bot is a function that takes a view and returns a list of cells (x, y), counted from 0 at the top left. End the file with p2life.play(your_function), and write p2life. before each function below. What you print() appears under its round.',
  javascript:
    'A bot is a default export that takes a view and returns a list of cells [x, y], counted from 0 at the top left. Import the functions below from "p2life". What you console.log() appears under its round.',
};

export function Reference({ language }: { readonly language: Language }): JSX.Element {
  const named = (code: string): string =>
    language === 'python'
      ? code
      : code.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return (
    <section class="stack reference" aria-label="Reference">
      <p>{OUTLINES[language]} A move may take 10 seconds.</p>
      {Object.entries(ENTRIES).map(([title, entries]) => (
        <div key={title}>
          <h2>{title}</h2>
          <dl>
            {entries.flatMap(([code, meaning]) => [
              <dt key={code} translate={false}>
                {named(code)}
              </dt>,
              <dd key={meaning}>{meaning}</dd>,
            ])}
          </dl>
        </div>
      ))}
    </section>
  );
}
