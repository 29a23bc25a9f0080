// A bot's fault as a sentence of the page. The command line's are in shared/referee/faults.ts.
import { explainFault, type Slip } from '../../shared/referee/faults.ts';
import type { GameFault } from '../../shared/referee/match.ts';
import { explain } from '../../shared/text/refusal-sentences.ts';
import { t, tIn } from '../../shared/text/translate.ts';

function adviceOn({ slip, subject }: Slip): string {
  return {
    answer: t(
      'It returned {subject}. Return one list of cells, each a pair of whole numbers, such as [(3, 4), (5, 6)].',
      { subject },
    ),
    field: t(
      'A view has no {subject}. It has side, enemy, round, budget, settings, random, position.board and position.territory.',
      { subject },
    ),
    input: t('A bot cannot use input(), since nobody is there to type.'),
    'old-view': t('That view is from an earlier move.'),
    prefix: t('The name {subject} is not defined. Write p2life.{subject}', { subject }),
    stamp: t('A stamp is not a list of cells. Use its .cells.'),
  }[slip];
}

export function faultText(name: string, { round, line, fault }: Omit<GameFault, 'side'>): string {
  const who = { name, round };
  const failed = (error: string): string =>
    line
      ? t('In round {round}, at line {line}, {name} failed: {error}', { ...who, line, error })
      : t('In round {round}, {name} failed: {error}', { ...who, error });
  const illegal = (reason: string): string =>
    t('In round {round}, {name} placed illegally: {reason}', { ...who, reason });

  switch (fault.key) {
    case 'failed':
      return failed(fault.error);
    case 'slip':
      return failed(adviceOn(fault));
    case 'no-function':
      return failed(tIn('why a bot failed', 'its default export is not a function'));
    case 'forbidden-import':
      return failed(t('Only p2life can be imported in the page.'));
    case 'never-played':
      return t(
        'In round {round}, {name} ended without an answer. End the file with p2life.play(your_function).',
        who,
      );
    case 'too-slow':
      return t('In round {round}, {name} did not answer within {seconds} s', { ...who, ...fault });
    case 'flooded':
      return t('In round {round}, {name} flooded its output', who);
    case 'two-answers':
      return t(
        'In round {round}, {name} flooded its output: it printed more than one line for a move',
        who,
      );
    case 'out-of-memory':
      return t('In round {round}, {name} used too much memory', who);
    case 'unreadable-answer':
      return t(
        'In round {round}, {name} answered {answer}, which is not a list such as "3,4 5,6". Print notes to standard error.',
        { ...who, answer: fault.line },
      );
    case 'no-return':
      return t(
        'In round {round}, {name} returned nothing. Return a list of cells, such as [[3, 4], [5, 6]].',
        who,
      );
    case 'not-a-list':
      return illegal(t('Its answer must be of type array.'));
    case 'list-too-long':
      return illegal(
        t(
          'Its answer must hold at most {max, plural, one {{max} cell} other {{max} cells}}.',
          fault,
        ),
      );
    case 'not-a-pair':
      return illegal(tIn('of a list', 'entry {entry} must be a pair [x, y].', fault));
    case 'not-whole':
      return illegal(tIn('of a list', 'entry {entry} must be a whole number.', fault));
    case 'illegal':
      return illegal(explain(fault.reason));
    case 'no-cell':
      return t('In round {round}, {name} placed no cell', who);
    // Only a program that the command line runs can fail in these ways.
    case 'crashed':
    case 'no-answer':
    case 'too-slow-and-silent':
      return `${name} ${explainFault(fault)}`;
  }
}
