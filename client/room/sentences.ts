import type { BySide } from '../../shared/life/board.ts';
import { patternName } from '../../shared/patterns/sentences.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { minutesAndSeconds, roughDuration } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { type Budget, PLACING_SENTENCES } from '../placing/sentences.ts';
import { dateText } from '../players/MatchLink.tsx';
import { REPLAY_SENTENCES } from '../replay/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Named {
  name: string;
}

interface Wait {
  ms: number;
}

const STATUS = {
  'seat-free': t('A seat is free: play, or stay and watch.'),
  'awaiting-players': t('The match starts when both players are here.'),
  'awaiting-lock': (p: Named) => t('Waiting for {name} to lock in.', p),
  'both-placing': t('Both players are placing their cells in secret.'),

  locking: t('Locking in…'),
  unlocking: t('Unlocking…'),
  'locked-searching': t('Locked in. Looking for an opponent…'),
  'locked-invite': t('Locked in. Send the invite: the match starts when your friend is ready.'),
  'locked-invite-by-days': ({ time }: { time: number }) =>
    t('Locked in. Send the invite, and you can go. The room waits until {date}.', {
      date: dateText(time),
    }),
  'locked-challenge': (p: Named) => t('Locked in. Waiting for {name} to answer.', p),
  'locked-by-days': (p: Named) =>
    t('Locked in. You can go: the round runs once {name} has moved.', p),
  'locked-awaiting-arrival': (p: Named) => t('Locked in. Waiting for {name} to arrive.', p),
  'locked-awaiting-move': (p: Named) => t('Locked in. Waiting for {name}.', p),

  searching: t('Looking for an opponent, for a rated match.'),
  'rated-match': t('This match is rated.'),
  invite: t('Invite a friend.'),
  challenged: (p: Named) => t('{name} has your challenge.', p),
  'challenge-unanswered': (p: Named) => t('This is a challenge to {name}.', p),
  'clock-awaits': (p: Named) => t('The clock starts when {name} is here.', p),
  'opponent-locked': (p: Named) => t('{name} has locked in.', p),
  'goal-territory': t('To win, spread over more squares.'),
  'goal-population': t('To win, end with more cells.'),
  'first-stamp-or-draw': (p: Budget) =>
    t(
      '{side, select, blue {Stamp or draw up to {budget, plural, one {# cell} other {# cells}} in the blue zone, then lock in.} other {Stamp or draw up to {budget, plural, one {# cell} other {# cells}} in the orange zone, then lock in.}}',
      p,
    ),
  'first-draw': (p: Budget) =>
    t(
      '{side, select, blue {Draw up to {budget, plural, one {# cell} other {# cells}} in the blue zone, then lock in.} other {Draw up to {budget, plural, one {# cell} other {# cells}} in the orange zone, then lock in.}}',
      p,
    ),
  'place-in-zone': (p: Budget) =>
    t(
      '{side, select, blue {Place up to {budget, plural, one {# cell} other {# cells}} in the blue zone, then lock in.} other {Place up to {budget, plural, one {# cell} other {# cells}} in the orange zone, then lock in.}}',
      p,
    ),
  'place-in-outline': (p: Budget) =>
    t(
      '{side, select, blue {Place up to {budget, plural, one {# cell} other {# cells}} inside the blue outline, then lock in.} other {Place up to {budget, plural, one {# cell} other {# cells}} inside the orange outline, then lock in.}}',
      p,
    ),
  'dying-try-stamp': ({ name }: Named) =>
    t('These cells would die out at once. Try the {name} stamp.', { name: patternName(name) }),
  'dying-bunch-up': t('These cells would die out at once. Bunch them up.'),
  'check-by-forecast': t('Press a stamp to move it and raise the forecast, or lock in.'),
  'check-by-test-run': t('Try a test run, then lock in.'),
  'lock-when-ready': t('Lock in when you are ready.'),

  revealed: t('Revealed! Here is what both sides placed.'),
  'revealed-clashes': (p: { count: number }) =>
    t('Revealed! Both chose {count, plural, one {# square} other {# squares}}, left empty.', p),
  'running-territory': (p: { generation: number }) =>
    t('The side with more territory at generation {generation} wins.', p),
  'running-population': (p: { generation: number }) =>
    t('The side with more live cells at generation {generation} wins.', p),
  'round-dead': t('Every cell has died.'),
  'round-still': t('The board is still.'),
  'round-cycle': (p: { period: number }) =>
    t('The board repeats every {period, plural, one {# generation} other {# generations}}.', p),
  jumping: (p: { generation: number }) => t('Jumping to generation {generation}.', p),
  'match-over': t('The match is over.'),
};

/** The tab's title starts with a dot while it is the player's move. */
const TITLES = {
  pairing: (p: BySide<string>) => t('{blue} against {orange}', p),
  'title-no-opponent': t('Waiting for an opponent'),
  'title-waiting': (p: Named) => t('Waiting for {name}', p),
  'title-hurried': t('● A clock has been started: place your cells'),
  'title-joined': (p: Named) => t('● {name} has joined: place your cells', p),
  'title-place': t('● Place your cells'),
};

const SAVING = {
  'not-saved': t('Not saved yet.'),
  reconnecting: t('Connection lost. Reconnecting…'),
  'edit-lost': t('Your last change was lost.'),
  'moved-rooms': t('You were moving to this room.'),
  'command-lost': t('What you last did was not saved.'),
};

const CHALLENGES = {
  'challenge-sent': ({ name, ms }: Named & Wait) =>
    t('{name} has {time} to answer. You can place your cells meanwhile.', {
      name,
      time: roughDuration(ms),
    }),
  'challenge-of-others': (p: Named) => t('The free seat is kept for {name}.', p),
  'challenge-declined': (p: Named) => t('{name} declined the challenge', p),
  'challenge-withdrawn': t('The challenge was withdrawn'),
  'challenge-expired': t('The challenge was not answered in time'),
};

const STALLING = {
  'can-free-in': ({ ms }: Wait) =>
    t('You can free their seat in {time}.', { time: minutesAndSeconds(ms) }),
  'can-claim-in': ({ ms }: Wait) =>
    t('You can claim the win in {time}.', { time: minutesAndSeconds(ms) }),
  'lock-to-claim-in': ({ ms }: Wait) =>
    t('Lock in first, and you can claim the win in {time}.', { time: minutesAndSeconds(ms) }),
  'lock-to-claim': t('Lock in first, and you can claim the win.'),
  'hurrying-opponent': (p: { minutes: number }) =>
    t(
      '{minutes, plural, one {A #-minute clock has been started.} other {A #-minute clock has been started.}} When it ends, the round is revealed.',
      p,
    ),
  'hurrying-you': (p: { minutes: number }) =>
    t(
      '{minutes, plural, one {A #-minute clock has been started.} other {A #-minute clock has been started.}} When it ends, your cells are played as they are.',
      p,
    ),
};

/** Short labels on the board, and beside a seat's name. */
const SEATS = {
  'zone-empty': t('Empty seat'),
  'zone-locked': t('Locked in'),
  'zone-placing': t('Placing in secret…'),
  'seat-empty': tIn('beside a seat’s name', 'empty'),
  'seat-challenged': tIn('beside a seat’s name', 'challenged'),
  'seat-you': tIn('beside a seat’s name', 'you'),
  'seat-thinking': tIn('beside a seat’s name', 'thinking'),
  'seat-away': tIn('beside a seat’s name', 'away'),
  'seat-program': tIn('beside a seat’s name', 'program'),
  'seat-here': tIn('beside a seat’s name', 'here'),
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
