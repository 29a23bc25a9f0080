import type { JSX } from 'preact';
import type { Language } from '../../shared/protocol/contests.ts';
import { MOVE_SECONDS } from '../../shared/referee/match.ts';
import { t, tIn } from '../../shared/text/translate.ts';

interface Section {
  readonly title: string;
  readonly entries: readonly (readonly [code: string, meaning: string])[];
}

/** Each entry as Python writes it. JavaScript's names are the same in camel case. */
const SECTIONS: readonly Section[] = [
  {
    title: tIn('what a bot is given', 'The view'),
    entries: [
      [
        'view.side, view.enemy',
        t('"blue", whose home is on the left, or "orange". Your bot plays both.'),
      ],
      ['view.budget', t('How many cells you may place now: 36 in the first round, and then 8.')],
      ['view.round', t('This round, from 1 to view.settings.rounds.')],
      ['view.position.board', t('The live cells.')],
      ['view.position.territory', t('Whose each square is. More squares at the end win.')],
      ['view.settings', t('Its width and height (48 and 32), rounds, and generations in a round.')],
      ['view.random()', t('A number from 0 up to 1. The language’s own random numbers work too.')],
    ],
  },
  {
    title: t('Placing'),
    entries: [
      [
        'legal_squares(view)',
        t(
          'Every square on which you may place: the empty ones in your half, or within 3 of a live cell of yours.',
        ),
      ],
      ['is_legal(view, cell)', t('Whether you may place on this square.')],
      [
        'draft_fault(view, cells)',
        t('Why these cells may not be played together, or nothing if they may.'),
      ],
      ['STAMPS', t('Ten lively shapes, each with a name and cells. The first is the R-pentomino.')],
      ['shifted(cells, dx, dy)', t('The cells, moved right and down.')],
      [
        'rotated(cells), flipped(cells)',
        t('The shape turned or mirrored, at the top left corner.'),
      ],
    ],
  },
  {
    title: t('Looking ahead'),
    entries: [
      [
        'wake(view, cells)',
        t('The squares that the cells would cover this round on an empty board.'),
      ],
      [
        'simulate(view, cells)',
        t(
          'Plays the round out. The result has a score and a count of live cells for each side, as in .score[view.side] and .live[view.enemy], and a board and a territory.',
        ),
      ],
      ['simulate(view, cells, enemy_cells)', t('The same, with a guess at the enemy’s move.')],
    ],
  },
  {
    title: t('Reading a board'),
    entries: [
      ['side_at(board, x, y)', t('The side that holds a square, or nothing.')],
      ['cells_of(board, side)', t('A side’s squares.')],
      ['rows_of(board)[y][x]', t('"." for an empty square, "A" for blue and "B" for orange.')],
      ['count_cells(board)', t('How many squares each side holds.')],
    ],
  },
];

const OUTLINES: Record<Language, string> = {
  python: t(
    'A bot is a function that takes a view and returns a list of cells (x, y), counted from 0 at the top left. End the file with p2life.play(your_function), and write p2life. before each function below. What you print() appears under its round.',
  ),
  javascript: t(
    'A bot is a default export that takes a view and returns a list of cells [x, y], counted from 0 at the top left. Import the functions below from "p2life". What you console.log() appears under its round.',
  ),
};

export function Reference({ language }: { readonly language: Language }): JSX.Element {
  const named = (code: string): string =>
    language === 'python'
      ? code
      : code.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return (
    <section class="stack reference" aria-label={t('Reference')}>
      <p>
        {OUTLINES[language]}{' '}
        {t('A move may take {seconds, plural, one {# second} other {# seconds}}.', {
          seconds: MOVE_SECONDS,
        })}
      </p>
      {SECTIONS.map(({ title, entries }, at) => (
        <div key={at}>
          <h2>{title}</h2>
          <dl>
            {entries.flatMap(([code, meaning]) => [
              <dt key={code} translate={false}>
                {named(code)}
              </dt>,
              <dd key={`${code} meaning`}>{meaning}</dd>,
            ])}
          </dl>
        </div>
      ))}
    </section>
  );
}
