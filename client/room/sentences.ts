import type { BySide } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { minutesAndSeconds, roughDuration } from '../../shared/text/quantities.ts';
import { pluralise } from '../../shared/text/words.ts';
import { type Budget, PLACING_SENTENCES } from '../placing/sentences.ts';
import { dateText } from '../players/MatchLink.tsx';
import { REPLAY_SENTENCES } from '../replay/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Named {
  name: string;
}

const cells = (count: number): string => pluralise(count, 'cell');

const STATUS = {
  'seat-free': 'A seat is free: play, or stay and watch.',
  'awaiting-players': 'The match starts when both players are here.',
  'awaiting-lock': ({ name }: Named) => `Waiting for ${name} to lock in.`,
  'both-placing': 'Both players are placing their cells in secret.',

  locking: 'Locking in…',
  unlocking: 'Unlocking…',
  'locked-searching': 'Locked in. Looking for an opponent…',
  'locked-invite': 'Locked in. Send the invite: the match starts when your friend is ready.',
  'locked-invite-by-days': ({ time }: { time: number }) =>
    `Locked in. Send the invite, and you can go. The room waits until ${dateText(time)}.`,
  'locked-challenge': ({ name }: Named) => `Locked in. Waiting for ${name} to answer.`,
  'locked-by-days': ({ name }: Named) =>
    `Locked in. You can go: the round runs once ${name} has moved.`,
  'locked-awaiting-arrival': ({ name }: Named) => `Locked in. Waiting for ${name} to arrive.`,
  'locked-awaiting-move': ({ name }: Named) => `Locked in. Waiting for ${name}.`,

  searching: 'Looking for an opponent.',
  invite: 'Invite a friend.',
  challenged: ({ name }: Named) => `${name} has your challenge.`,
  'challenge-unanswered': ({ name }: Named) => `This is a challenge to ${name}.`,
  'clock-awaits': ({ name }: Named) => `The clock starts when ${name} is here.`,
  'opponent-locked': ({ name }: Named) => `${name} has locked in.`,
  'goal-territory': 'To win, spread over more squares.',
  'goal-population': 'To win, end with more cells.',
  'first-stamp-or-draw': ({ budget, side }: Budget) =>
    `Stamp or draw up to ${cells(budget)} in the ${side} zone, then lock in.`,
  'first-draw': ({ budget, side }: Budget) =>
    `Draw up to ${cells(budget)} in the ${side} zone, then lock in.`,
  'place-in-zone': ({ budget, side }: Budget) =>
    `Place up to ${cells(budget)} in the ${side} zone, then lock in.`,
  'place-in-outline': ({ budget, side }: Budget) =>
    `Place up to ${cells(budget)} inside the ${side} outline, then lock in.`,
  'dying-try-stamp': ({ name }: Named) =>
    `These cells would die out at once. Try the ${name} stamp.`,
  'dying-bunch-up': 'These cells would die out at once. Bunch them up.',
  'check-by-forecast': 'Press a stamp to move it and raise the forecast, or lock in.',
  'check-by-test-run': 'Try a test run, then lock in.',
  'lock-when-ready': 'Lock in when you are ready.',

  revealed: 'Revealed! Here is what both sides placed.',
  'revealed-clashes': ({ count }: { count: number }) =>
    `Revealed! Both chose ${pluralise(count, 'square')}, left empty.`,
  'running-territory': ({ generation }: { generation: number }) =>
    `The side with more territory at generation ${generation} wins.`,
  'running-population': ({ generation }: { generation: number }) =>
    `The side with more live cells at generation ${generation} wins.`,
  'round-dead': 'Every cell has died.',
  'round-still': 'The board is still.',
  'round-cycle': ({ period }: { period: number }) =>
    `The board repeats every ${period} generations.`,
  jumping: ({ generation }: { generation: number }) => `Jumping to generation ${generation}.`,
  'match-over': 'The match is over.',
};

/** The tab's title starts with a dot while it is the player's move. */
const TITLES = {
  pairing: ({ blue, orange }: BySide<string>) => `${blue} against ${orange}`,
  'title-no-opponent': 'Waiting for an opponent',
  'title-waiting': ({ name }: Named) => `Waiting for ${name}`,
  'title-hurried': '● A clock has been started: place your cells',
  'title-joined': ({ name }: Named) => `● ${name} has joined: place your cells`,
  'title-place': '● Place your cells',
};

const SAVING = {
  'not-saved': 'Not saved yet.',
  reconnecting: 'Connection lost. Reconnecting…',
  'edit-lost': 'Your last change was lost.',
  'moved-rooms': 'You were moving to this room.',
  'command-lost': 'What you last did was not saved.',
};

const CHALLENGES = {
  'challenge-sent': ({ name, ms }: Named & { ms: number }) =>
    `${name} has ${roughDuration(ms)} to answer. You can place your cells meanwhile.`,
  'challenge-of-others': ({ name }: Named) => `The free seat is kept for ${name}.`,
  'challenge-declined': ({ name }: Named) => `${name} declined the challenge`,
  'challenge-withdrawn': 'The challenge was withdrawn',
  'challenge-expired': 'The challenge was not answered in time',
};

const STALLING = {
  'can-free-in': ({ ms }: { ms: number }) => `You can free their seat in ${minutesAndSeconds(ms)}.`,
  'can-claim-in': ({ ms }: { ms: number }) => `You can claim the win in ${minutesAndSeconds(ms)}.`,
  'lock-to-claim-in': ({ ms }: { ms: number }) =>
    `Lock in first, and you can claim the win in ${minutesAndSeconds(ms)}.`,
  'lock-to-claim': 'Lock in first, and you can claim the win.',
  'hurrying-opponent': ({ minutes }: { minutes: number }) =>
    `A ${minutes}-minute clock has been started. When it ends, the round is revealed.`,
  'hurrying-you': ({ minutes }: { minutes: number }) =>
    `A ${minutes}-minute clock has been started. When it ends, your cells are played as they are.`,
};

/** Short labels on the board, and beside a seat's name. */
const SEATS = {
  'zone-empty': 'Empty seat',
  'zone-locked': 'Locked in',
  'zone-placing': 'Placing in secret…',
  'seat-empty': 'empty',
  'seat-challenged': 'challenged',
  'seat-you': 'you',
  'seat-thinking': 'thinking',
  'seat-away': 'away',
  'seat-program': 'program',
  'seat-here': 'here',
};

const SENTENCES = {
  ...PLACING_SENTENCES,
  ...REPLAY_SENTENCES,
  ...STATUS,
  ...TITLES,
  ...SAVING,
  ...CHALLENGES,
  ...STALLING,
  ...SEATS,
};

export type RoomMessage = MessageIn<typeof SENTENCES>;
export const roomText = textFrom(SENTENCES);
