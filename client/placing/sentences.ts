import type { Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { signed } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
import { SELECTION_SENTENCES } from '../board/sentences.ts';
import { textFrom } from '../ui/text.ts';

export interface Budget {
  budget: number;
  side: Side;
}

interface CarriedStamp {
  name: string;
  side: Side;
}

/** A screen that has the placing tools includes these in its own table. */
export const PLACING_SENTENCES = {
  ...SELECTION_SENTENCES,

  'stamp-lifted': ({ name }: { name: string }) =>
    `${name}, picked up. Put it down, or rotate, flip or remove it.`,
  'stamp-for-zone': ({ name, side }: CarriedStamp) =>
    `${name}: put it in the ${side} zone, with its wake over empty land.`,
  'stamp-for-outline': ({ name, side }: CarriedStamp) =>
    `${name}: put it inside the ${side} outline, with its wake over new land.`,
  recap: ({ round }: { round: number }) => `Round ${round}, as it went. Only you can see this.`,
  'test-running':
    'A private test, without your opponent’s new cells. Press a square to pause and see its fate.',
  'test-died': ({ squares }: { squares: number }) =>
    `Test run over: your cells all died, and ${pluralise(squares, 'square')} claimed. Stop it to go on placing.`,
  'test-survived': ({ live, squares }: { live: number; squares: number }) =>
    `Test run over: ${pluralise(live, 'cell')} alive, and ${pluralise(squares, 'square')} claimed. Stop it to go on placing.`,

  'test-gain': ({ gain }: { gain: number }) =>
    `This draft gives ${signed(gain)} over passing, if your opponent passes. A + is a square won, and a − one lost.`,
  'last-test-gain': ({ gain }: { gain: number }) =>
    `This draft gives ${signed(gain)} over passing. No test run is left: pick your best, and lock in.`,
  'tests-used-up':
    'No test run is left this round. Go by the wake, or pick a draft that you tested.',
  'tests-left-label': ({ left }: { left: number }) => `${left} left`,
  'listed-run-restore': ({ number }: { number: number }) => `Go back to test run ${number}.`,
  'listed-run-watch': ({ number }: { number: number }) => `Watch test run ${number} again.`,
  'listed-run-stop': ({ number }: { number: number }) => `Stop test run ${number}.`,
  'listed-run-gain': ({ gain }: { gain: number }) => `It gave ${signed(gain)}.`,

  'opening-unnamed': 'Give the opening a name.',
  'opening-name-taken': ({ name }: { name: string }) =>
    `You have an opening called “${name}”. Delete it, or choose another name.`,
  'too-many-openings': ({ max }: { max: number }) =>
    `You can keep ${max} openings. Delete one first.`,
  'opening-not-stored': 'This browser stores nothing, so the opening is kept only until you leave.',
  'opening-saved': ({ name }: { name: string }) => `The opening is saved as “${name}”.`,
  'delete-opening': ({ name }: { name: string }) => `Delete ${name}`,
  'opening-does-not-fit': 'Your last opening does not fit this match.',

  'already-locked': 'You have locked in.',
  'already-locking': 'You are locking in.',
  'unlock-first': 'Unlock to change your cells.',
  'budget-spent': ({ budget }: { budget: number }) =>
    `You have placed all ${pluralise(budget, 'cell')}. Erase one to move it.`,
  'press-to-move': 'To move a stamp, press it.',
  'turned-does-not-fit': 'Turned, it does not fit there. Put it elsewhere.',
  'paste-empty': 'The pasted pattern has no live cell.',
  'paste-over-budget': ({ live, budget }: { live: number; budget: number }) =>
    `The pasted pattern has ${pluralise(live, 'cell')}, and your budget is ${budget}.`,
  'paste-too-large': ({ size }: { size: string }) =>
    `The pasted pattern is ${size}, which is larger than the board.`,
  'test-needs-engine': 'A test run needs WebAssembly, which is turned off here, or too old.',
  'next-step-needs-engine':
    'Looking ahead needs WebAssembly, which is turned off here, or too old.',

  'hint-given': 'Here is the computer’s move.',
  'hint-replaced-draft': 'Here is the computer’s move. Undo brings yours back.',
  'hint-failed': 'There is no hint just now.',
  'solution-given': 'This is one solution. Run it to see it work; it earns no stars.',
};

export type PlacingMessage = MessageIn<typeof PLACING_SENTENCES>;
export const placingText = textFrom(PLACING_SENTENCES);
