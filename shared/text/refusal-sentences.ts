// Every reason for which a player can be refused, by key. The English is released as the API's
// `error`, so a sentence may be added here, but not reworded. That is why most plurals here have
// no case for one, which a translation should add, and avoid `#`, which would group the digits.
import { type MessageIn, sentenceIn } from './message.ts';
import { t, tIn } from './translate.ts';

/** `field` is the path of the field at fault, or a name for the whole input. */
type InField = Record<'field', string>;
type Side = 'blue' | 'orange';
type Numbers<Name extends string> = Record<Name, number>;
type AtSquare = Numbers<'x' | 'y'>;

const INPUT = {
  'field-missing': (p: InField) => t('{field} is missing.', p),
  'field-invalid': (p: InField) => t('{field} is not valid.', p),
  'field-type': (p: InField & { type: string }) => t('{field} must be of type {type}.', p),
  'field-choice': ({ field, choices }: InField & { choices: readonly string[] }) => {
    const values = choices.reduce((first, second) => t('{first} or {second}', { first, second }));
    return t('{field} must be {values}.', { field, values });
  },
  'field-unknown': ({ field, name }: InField & { name: string }) =>
    t('{field} has an unknown field {name}.', { field, name: JSON.stringify(name) }),
  'field-range': (p: InField & Numbers<'min' | 'max'>) =>
    t('{field} must be a whole number from {min} to {max}.', p),
  'field-length': (p: InField & { max: number }) =>
    t('{field} must be at most {max, plural, other {{max} characters}}.', p),
  'cells-over-zone': (p: InField & Numbers<'max' | 'width' | 'height'>) =>
    t('{field} must be at most {max}, the size of a home zone on a {width}×{height} board.', p),
  'match-too-long': (p: InField & Numbers<'max' | 'rounds' | 'total'>) =>
    t(
      '{field} must be at most {max} with {rounds, plural, other {{rounds} rounds}}: a match runs at most {total}.',
      p,
    ),
  'rated-setting': (p: InField & { value: string }) =>
    t('{field} must be {value} in a rated match, which is a default Campaign.', p),
  'start-height': (p: InField & Numbers<'rows' | 'height'>) =>
    t(
      "{field} has {rows, plural, one {# row} other {# rows}}, and the board's height is {height}.",
      p,
    ),
  'start-width': (p: InField & Numbers<'y' | 'length' | 'width'>) =>
    t(
      "{field} has {length, plural, one {# square} other {# squares}} in row {y}, and the board's width is {width}.",
      p,
    ),
  'start-mark': (p: InField & { y: number; mark: string }) => {
    const values = { ...p, mark: JSON.stringify(p.mark) };
    return t('{field} has {mark} in row {y}. A square is ".", "A" or "B".', values);
  },
  'start-no-room': (p: { side: Side }) =>
    t(
      '{side, select, blue {The start leaves blue nowhere to place.} other {The start leaves orange nowhere to place.}}',
      p,
    ),
  'rated-start': t('A match with a start cannot be rated.'),
  'rated-needs-clock': t('A rated match needs a clock.'),
  'arena-needs-clock': t('An arena’s matches need a clock, or one player could hold it up.'),
  'not-a-room-link': (p: { text: string }) =>
    t('"{text}" is not a room\'s link, which looks like http://localhost:3000/r/ID.', p),
};

const PLACEMENT = {
  'off-board': ({ x, y, width, height }: AtSquare & Numbers<'width' | 'height'>) => {
    const p = { x, y, lastX: width - 1, lastY: height - 1 };
    return t('({x},{y}) is off the board: x runs from 0 to {lastX} and y from 0 to {lastY}.', p);
  },
  'square-taken': (p: AtSquare) => t('({x},{y}) already holds a live cell.', p),
  'outside-zone': (p: AtSquare & Numbers<'from' | 'to'>) =>
    t('({x},{y}) is outside your home zone (columns {from} to {to}).', p),
  'out-of-reach': (p: AtSquare & Numbers<'from' | 'to' | 'reach'>) =>
    t(
      '({x},{y}) is outside your home zone (columns {from} to {to}) and more than {reach, plural, other {{reach} squares}} from your cells.',
      p,
    ),
  'listed-twice': (p: AtSquare) => t('({x},{y}) is listed twice.', p),
  'over-budget': (p: Numbers<'count' | 'budget'>) =>
    t('That makes {count, plural, one {# cell} other {# cells}}, and your budget is {budget}.', p),
};

/** Why a square or a draft may not be played. */
export type PlacementFault = MessageIn<typeof PLACEMENT>;

const ROOMS = {
  'no-such-room': t('There is no such room. The link may be mistyped, or the room expired.'),
  'no-such-offline-match': t(
    'That match was played offline, and is kept only in the browser that played it.',
  ),
  'no-such-code': t('No room has that code. A code works until its match ends.'),
  'too-many-rooms': t('The server has as many rooms as it can take. Try again later.'),
  'bots-busy': t(
    'Sorry, the computer is playing too many matches just now. Try again in a moment, or play a friend.',
  ),
  'both-seats-taken': t('Both seats are taken. You can still watch.'),
  'seat-taken': (p: { side: Side }) =>
    t('{side, select, blue {The blue seat is taken.} other {The orange seat is taken.}}', p),
  'other-seat-free': (p: { side: Side; free: Side }) =>
    t(
      '{side, select, blue {The blue seat is taken; orange is free.} other {The orange seat is taken; blue is free.}}',
      p,
    ),
  'seats-fixed': t('The match has started, so the seats are fixed.'),
  'players-only': t('Only a seated player can do that.'),
  'bot-needs-host': t('Only the seated player can bring in a bot.'),
  'seat-lost': t('You no longer have the seat where you made it.'),
  'not-gone-long': (p: { side: Side; minutes: number }) =>
    t(
      '{side, select, blue {The blue player has not been gone for {minutes, plural, other {{minutes} minutes}}.} other {The orange player has not been gone for {minutes, plural, other {{minutes} minutes}}.}}',
      p,
    ),
  'not-placing': t('That is possible only while placing, once the match has started.'),
  'round-not-open': (p: { round: number }) => t('Round {round} is not open for placing.', p),
  'round-revealed': (p: { round: number }) => t('Round {round} has already been revealed.', p),
  'revealed-as-locked': (p: { round: number }) =>
    t('Round {round} was revealed with the cells that you had locked in.', p),
  'draft-stale': t(
    'Your draft was changed elsewhere, perhaps in another tab, so this edit was not saved.',
  ),
  'test-run-stale': t('That test run has just been taken elsewhere, perhaps in another tab.'),
  'no-test-runs-left': (p: { max: number }) =>
    t('No test run is left: this match has {max} a round.', p),
  'lock-in-first': t('Lock in your own move first.'),
  'empty-opening': t('An opening with no cell forfeits. Place some first.'),
  'no-claim-by-days': t('In a match by days, nobody need be here until the deadline.'),
  'match-over': t('The match is over.'),
  'match-not-over': t('The match is not over yet.'),
  'no-replay-yet': t('There is no replay until the match is over.'),
  'no-round-ended': t('No round has just ended.'),
  'no-rematch-in-arena': t('An arena does its own pairing.'),
  'opponent-deleted': t('Your opponent has deleted their player.'),
  'rematch-accepted': t('The rematch has been accepted already.'),
  'too-many-phrases': (p: { max: number }) =>
    t('A player can say {max, plural, other {{max} things}} in a match.', p),
  'phrase-too-soon': t('Wait a moment before you say more.'),
  'reaction-too-soon': t('Someone else has just reacted. Try again.'),
  'spectators-only': t('Reactions are for spectators. A player has phrases.'),
};

const PLAYERS = {
  'no-such-player': t('There is no such player. One comes into being with the first seat taken.'),
  'device-removed': t('This device was removed from its player.'),
  'wrong-link-code': (p: { minutes: number }) =>
    t(
      'That code is wrong or used up. A code works once, for {minutes, plural, other {{minutes} minutes}}; a recovery key works until a new one is made.',
      p,
    ),
  'too-many-devices': (p: { max: number }) =>
    t('A player has at most {max, plural, other {{max} devices}}. Remove one first.', p),
  'too-many-merges': t(
    'That player has taken in as many others as it can, so nothing was changed. Use a browser with no matches of its own.',
  ),
  'only-device': t(
    'This is your only device. Make a recovery key first, or nobody could reach your matches.',
  ),
  'key-replaced': t('Another recovery key has been made since, so this one does not work.'),
  'push-service-unknown': (p: { host: string }) =>
    t(
      'This site does not send notifications through {host}. Its owner can allow that with --push-hosts.',
      p,
    ),
  'name-empty': t('name must not be empty.'),
  'name-invisible': t('A name needs a letter, a digit or a sign that can be seen.'),
  'name-reserved': t('The game uses that name itself. Choose another.'),
  'name-rude': t('That name is not allowed where others see it. Choose another.'),
  'name-fixed': t('The server’s owner has set your name.'),
};

const CHALLENGES = {
  'challenge-self': t('You cannot challenge yourself.'),
  'challenges-refused': (p: { name: string }) => t('{name} is not taking challenges.', p),
  'challenged-already': (p: { name: string }) =>
    t(
      'There is a challenge between you and {name} already, on other terms. It is on the home page.',
      p,
    ),
  'too-many-challenges': (p: { name: string }) =>
    t('{name} has too many challenges to answer. Try again later.', p),
  'challenge-over': t('This challenge is no longer open.'),
  'seat-kept': t('That seat is kept for the player who was challenged.'),
};

const ARENAS = {
  'no-such-arena': t('There is no such arena. The link may be mistyped, or the arena expired.'),
  'no-such-entrant': t('No such player has joined this arena.'),
  'host-only': t('Only the arena’s host can do that.'),
  'results-host-only': t('Only the arena’s host can download its results.'),
  'removed-from-arena': t('The host has removed you from this arena.'),
  'not-joined': t('You have not joined this arena.'),
  'door-closed': t('The host has closed the door.'),
  'arena-full': (p: { max: number }) =>
    t('An arena takes at most {max, plural, other {{max} players}}.', p),
  'arena-not-started': t('The arena has not started.'),
  'too-late-to-join': t('Time is up, so nobody more can join.'),
  'time-up': t('Time is up.'),
  'empty-trial': t('The bot placed no cell in a trial opening, which would forfeit every match.'),
  'arena-paused': t('The host has paused the arena.'),
  'arena-over': t('This arena is over.'),
};

const CONTESTS = {
  'no-such-contest': t(
    'There is no such contest. The link may be mistyped, or the contest removed.',
  ),
  'no-such-entry': t('You cannot read that entry. It may have been replaced by a later one.'),
  'contest-host-only': t('Only the contest’s host can do that.'),
  'contest-closed': t('The contest is closed, so it takes no more entries.'),
  'contest-full': (p: { max: number }) =>
    t('A contest takes at most {max, plural, other {{max} entries}}.', p),
  'bot-too-large': (p: { kilobytes: number }) => t('A bot is at most {kilobytes} KB.', p),
  'bot-empty': t('The bot is empty.'),
};

/** The sentence of a rate limit: its cause, and then how long to wait. */
function rateLimit(cause: string): (p: { seconds: number }) => string {
  return ({ seconds }) =>
    t('{cause} Try again in {seconds, plural, other {{seconds} seconds}}.', { cause, seconds });
}

const CONNECTION = {
  'commands-per-socket': rateLimit(t('Too many commands.')),
  'commands-per-address': rateLimit(t('Too many commands from your network.')),
  'reactions-per-socket': rateLimit(t('Too many reactions.')),
  'requests-per-address': rateLimit(t('Too many requests from your network.')),
  'rooms-per-address': rateLimit(t('Too many new rooms from your network.')),
  'players-per-address': rateLimit(t('Too many new players from your network.')),
  'challenges-per-player': rateLimit(t('Too many challenges.')),
  'failed-lookups': rateLimit(t('Too many wrong codes from your network.')),
  'owner-guesses': rateLimit(t('Too many wrong secrets from your network.')),
  'owner-page-off': t('This site has no owner’s page.'),
  'wrong-owner-secret': t('That is not the owner’s secret.'),
  'server-full': t('The server is full.'),
  'too-many-sockets': t('There are too many connections from your network.'),
  'server-failed': t('The server could not save or load that just now. Try again.'),
  'write-conflict': t('Too much is changing at once for that to be saved. Try again.'),
  'store-away': (p: { store: string; cause: string }) =>
    t('The server cannot use {store} just now ({cause}). Try again in a moment.', p),
  'record-damaged': (p: { kind: string }) =>
    tIn(
      'kind is an id in English',
      "This {kind} was damaged in the server's store. Whoever hosts it can find the cause in the log.",
      p,
    ),
  'record-newer': (p: { kind: string; format: number; known: number }) =>
    tIn(
      'kind is an id in English',
      'This {kind} was saved by a newer P2life (format {format}; this one reads up to {known}).',
      p,
    ),
  'no-answer': t('The server has not answered.'),
  'answer-too-late': t('The server did not answer in time. Try again.'),
  'answer-not-ours': t('The answer was not from P2life. Check your connection and try again.'),
  'answer-status': (p: { status: number }) => t('The server answered {status}. Try again.', p),
  unreachable: t('The server cannot be reached. Check your connection and try again.'),
  'connection-closed': t('The connection is closed.'),
};

const REPLAYS = {
  'replay-too-large': t('This is too large to be a replay, which is at most 1 MB.'),
  'not-a-replay': t('This is not a P2life replay, or it is cut short.'),
  'replay-newer': (p: { format: number }) =>
    t('This replay was made by a newer P2life (format {format}).', p),
  'replay-extra-rounds': t('The replay has more rounds than its settings.'),
  'replay-illegal-move': (p: { round: number; side: Side; fault: PlacementFault }) =>
    t(
      "{side, select, blue {In round {round}, blue's placement is illegal: {fault}} other {In round {round}, orange's placement is illegal: {fault}}}",
      { ...p, fault: sentenceIn(PLACEMENT, p.fault) },
    ),
  'replay-wrong-result': (p: {
    winner: Side | null;
    reason: string;
    stored: Numbers<Side>;
    played: Numbers<Side>;
  }) => {
    const { blue: storedBlue, orange: storedOrange } = p.stored;
    return t(
      'The stored result ({winner, select, blue {blue} orange {orange} other {nobody}} {reason, select, score {by score} resignation {by resignation} forfeit {by forfeit} other {by aborted}}, {storedBlue} to {storedOrange}) is not what the rounds give ({blue} to {orange}).',
      { ...p, ...p.played, storedBlue, storedOrange },
    );
  },
};

export const REFUSALS = {
  ...INPUT,
  ...PLACEMENT,
  ...ROOMS,
  ...PLAYERS,
  ...CHALLENGES,
  ...ARENAS,
  ...CONTESTS,
  ...CONNECTION,
  ...REPLAYS,
  /** What only a programmer or a server's owner can meet. It stays in English. */
  technical: ({ text }: { text: string }) => text,
};

export type RefusalDetail = MessageIn<typeof REFUSALS>;

export function explain(detail: RefusalDetail): string {
  return sentenceIn(REFUSALS, detail);
}
