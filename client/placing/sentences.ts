import type { Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { SELECTION_SENTENCES } from '../board/sentences.ts';
import { textFrom } from '../ui/text.ts';
import { stampName } from './stamps.ts';

export interface Budget {
  budget: number;
  side: Side;
}

interface Named {
  name: string;
}

interface CarriedStamp extends Named {
  side: Side;
}

/** A screen that has the placing tools includes these in its own table. */
export const PLACING_SENTENCES = {
  ...SELECTION_SENTENCES,

  'stamp-lifted': ({ name }: Named) =>
    t('{name}, picked up. Put it down, or rotate, flip or remove it.', { name: stampName(name) }),
  'stamp-for-zone': ({ name, side }: CarriedStamp) =>
    t(
      '{side, select, blue {{name}: put it in the blue zone, with its wake over empty land.} other {{name}: put it in the orange zone, with its wake over empty land.}}',
      { name: stampName(name), side },
    ),
  'stamp-for-outline': ({ name, side }: CarriedStamp) =>
    t(
      '{side, select, blue {{name}: put it inside the blue outline, with its wake over new land.} other {{name}: put it inside the orange outline, with its wake over new land.}}',
      { name: stampName(name), side },
    ),
  recap: (p: { round: number }) => t('Round {round}, as it went. Only you can see this.', p),
  'test-running': t(
    'A private test, without your opponent’s new cells. Press a square to pause and see its fate.',
  ),
  'test-died': (p: { squares: number }) =>
    t(
      'Test run over: your cells all died, and {squares, plural, one {# square claimed} other {# squares claimed}}. Stop it to go on placing.',
      p,
    ),
  'test-survived': (p: { live: number; squares: number }) =>
    t(
      'Test run over: {live, plural, one {# cell alive} other {# cells alive}}, and {squares, plural, one {# square claimed} other {# squares claimed}}. Stop it to go on placing.',
      p,
    ),

  'test-gain': ({ gain }: { gain: number }) =>
    t(
      'This draft gives {gain} over passing, if your opponent passes. A + is a square won, and a − one lost.',
      { gain: signed(gain) },
    ),
  'last-test-gain': ({ gain }: { gain: number }) =>
    t('This draft gives {gain} over passing. No test run is left: pick your best, and lock in.', {
      gain: signed(gain),
    }),
  'tests-used-up': t(
    'No test run is left this round. Go by the wake, or pick a draft that you tested.',
  ),
  'tests-left-label': (p: { left: number }) =>
    tIn('test runs', '{left, plural, one {# left} other {# left}}', p),
  'listed-run-restore': (p: { number: number }) => t('Go back to test run {number}.', p),
  'listed-run-watch': (p: { number: number }) => t('Watch test run {number} again.', p),
  'listed-run-stop': (p: { number: number }) => t('Stop test run {number}.', p),
  'listed-run-gain': ({ gain }: { gain: number }) => t('It gave {gain}.', { gain: signed(gain) }),

  'opening-unnamed': t('Give the opening a name.'),
  'opening-name-taken': (p: Named) =>
    t('You have an opening called “{name}”. Delete it, or choose another name.', p),
  'too-many-openings': (p: { max: number }) =>
    t('You can keep {max, plural, one {# opening} other {# openings}}. Delete one first.', p),
  'opening-not-stored': t(
    'This browser stores nothing, so the opening is kept only until you leave.',
  ),
  'opening-saved': (p: Named) => t('The opening is saved as “{name}”.', p),
  'delete-opening': (p: Named) => t('Delete {name}', p),
  'opening-does-not-fit': t('Your last opening does not fit this match.'),

  'already-locked': t('You have locked in.'),
  'already-locking': t('You are locking in.'),
  'unlock-first': t('Unlock to change your cells.'),
  'budget-spent': (p: { budget: number }) =>
    t(
      'You have placed all {budget, plural, one {# cell} other {# cells}}. Erase one to move it.',
      p,
    ),
  'press-to-move': t('To move a stamp, press it.'),
  'turned-does-not-fit': t('Turned, it does not fit there. Put it elsewhere.'),
  'paste-empty': t('The pasted pattern has no live cell.'),
  'paste-over-budget': (p: { live: number; budget: number }) =>
    t(
      'The pasted pattern has {live, plural, one {# cell} other {# cells}}, and your budget is {budget}.',
      p,
    ),
  'paste-too-large': (p: { size: string }) =>
    t('The pasted pattern is {size}, which is larger than the board.', p),
  'test-needs-engine': t('A test run needs WebAssembly, which is turned off here, or too old.'),
  'next-step-needs-engine': t(
    'Looking ahead needs WebAssembly, which is turned off here, or too old.',
  ),

  'hint-given': t('Here is the computer’s move.'),
  'hint-replaced-draft': t('Here is the computer’s move. Undo brings yours back.'),
  'hint-failed': t('There is no hint just now.'),
  'solution-given': t('This is one solution. Run it to see it work; it earns no stars.'),
};

export type PlacingMessage = MessageIn<typeof PLACING_SENTENCES>;
export const placingText = textFrom(PLACING_SENTENCES);
