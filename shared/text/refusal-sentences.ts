// Every reason for which a player can be refused, by key. The English is released as the API's
// `error`, so a sentence may be added here, but not reworded.
import { type MessageIn, sentenceIn } from './message.ts';
import { pluralise } from './words.ts';

type Side = 'blue' | 'orange';

/** `field` is the path of the field at fault, or a name for the whole input. */
interface InField {
  field: string;
}

interface AtSquare {
  x: number;
  y: number;
}

const INPUT = {
  'field-missing': ({ field }: InField) => `${field} is missing.`,
  'field-invalid': ({ field }: InField) => `${field} is not valid.`,
  'field-type': ({ field, type }: InField & { type: string }) =>
    `${field} must be of type ${type}.`,
  'field-choice': ({ field, choices }: InField & { choices: readonly string[] }) =>
    `${field} must be ${choices.join(' or ')}.`,
  'field-unknown': ({ field, name }: InField & { name: string }) =>
    `${field} has an unknown field ${JSON.stringify(name)}.`,
  'field-range': ({ field, min, max }: InField & { min: number; max: number }) =>
    `${field} must be a whole number from ${min} to ${max}.`,
  'field-length': ({ field, max }: InField & { max: number }) =>
    `${field} must be at most ${max} characters.`,
  'cells-over-zone': (p: InField & { max: number; width: number; height: number }) =>
    `${p.field} must be at most ${p.max}, the size of a home zone on a ${p.width}×${p.height} board.`,
  'match-too-long': (p: InField & { max: number; rounds: number; total: number }) =>
    `${p.field} must be at most ${p.max} with ${p.rounds} rounds: a match runs at most ${p.total}.`,
  'rated-setting': ({ field, value }: InField & { value: string }) =>
    `${field} must be ${value} in a rated match, which is a default Campaign.`,
  'start-height': ({ field, rows, height }: InField & { rows: number; height: number }) =>
    `${field} has ${pluralise(rows, 'row')}, and the board's height is ${height}.`,
  'start-width': (p: InField & { y: number; length: number; width: number }) =>
    `${p.field} has ${pluralise(p.length, 'square')} in row ${p.y}, and the board's width is ${p.width}.`,
  'start-mark': ({ field, y, mark }: InField & { y: number; mark: string }) =>
    `${field} has ${JSON.stringify(mark)} in row ${y}. A square is ".", "A" or "B".`,
  'start-no-room': ({ side }: { side: Side }) => `The start leaves ${side} nowhere to place.`,
  'rated-start': 'A match with a start cannot be rated.',
  'rated-needs-clock': 'A rated match needs a clock.',
  'arena-needs-clock': 'An arena’s matches need a clock, or one player could hold it up.',
  'not-a-room-link': ({ text }: { text: string }) =>
    `"${text}" is not a room's link, which looks like http://localhost:3000/r/ID.`,
};

const PLACEMENT = {
  'off-board': ({ x, y, width, height }: AtSquare & { width: number; height: number }) =>
    `(${x},${y}) is off the board: x runs from 0 to ${width - 1} and y from 0 to ${height - 1}.`,
  'square-taken': ({ x, y }: AtSquare) => `(${x},${y}) already holds a live cell.`,
  'outside-zone': ({ x, y, from, to }: AtSquare & { from: number; to: number }) =>
    `(${x},${y}) is outside your home zone (columns ${from} to ${to}).`,
  'out-of-reach': (p: AtSquare & { from: number; to: number; reach: number }) =>
    `(${p.x},${p.y}) is outside your home zone (columns ${p.from} to ${p.to}) and more than ${p.reach} squares from your cells.`,
  'listed-twice': ({ x, y }: AtSquare) => `(${x},${y}) is listed twice.`,
  'over-budget': ({ count, budget }: { count: number; budget: number }) =>
    `That makes ${pluralise(count, 'cell')}, and your budget is ${budget}.`,
};

/** Why a square or a draft may not be played. */
export type PlacementFault = MessageIn<typeof PLACEMENT>;

const ROOMS = {
  'no-such-room': 'There is no such room. The link may be mistyped, or the room expired.',
  'no-such-offline-match':
    'That match was played offline, and is kept only in the browser that played it.',
  'no-such-code': 'No room has that code. A code works until its match ends.',
  'too-many-rooms': 'The server has as many rooms as it can take. Try again later.',
  'bots-busy':
    'Sorry, the computer is playing too many matches just now. Try again in a moment, or play a friend.',
  'both-seats-taken': 'Both seats are taken. You can still watch.',
  'seat-taken': ({ side }: { side: Side }) => `The ${side} seat is taken.`,
  'other-seat-free': ({ side, free }: { side: Side; free: Side }) =>
    `The ${side} seat is taken; ${free} is free.`,
  'seats-fixed': 'The match has started, so the seats are fixed.',
  'players-only': 'Only a seated player can do that.',
  'bot-needs-host': 'Only the seated player can bring in a bot.',
  'seat-lost': 'You no longer have the seat where you made it.',
  'not-gone-long': ({ side, minutes }: { side: Side; minutes: number }) =>
    `The ${side} player has not been gone for ${minutes} minutes.`,
  'not-placing': 'That is possible only while placing, once the match has started.',
  'round-not-open': ({ round }: { round: number }) => `Round ${round} is not open for placing.`,
  'round-revealed': ({ round }: { round: number }) => `Round ${round} has already been revealed.`,
  'revealed-as-locked': ({ round }: { round: number }) =>
    `Round ${round} was revealed with the cells that you had locked in.`,
  'draft-stale':
    'Your draft was changed elsewhere, perhaps in another tab, so this edit was not saved.',
  'test-run-stale': 'That test run has just been taken elsewhere, perhaps in another tab.',
  'no-test-runs-left': ({ max }: { max: number }) =>
    `No test run is left: this match has ${max} a round.`,
  'lock-in-first': 'Lock in your own move first.',
  'empty-opening': 'An opening with no cell forfeits. Place some first.',
  'no-claim-by-days': 'In a match by days, nobody need be here until the deadline.',
  'match-over': 'The match is over.',
  'match-not-over': 'The match is not over yet.',
  'no-replay-yet': 'There is no replay until the match is over.',
  'no-round-ended': 'No round has just ended.',
  'no-rematch-in-arena': 'An arena does its own pairing.',
  'opponent-deleted': 'Your opponent has deleted their player.',
  'rematch-accepted': 'The rematch has been accepted already.',
  'too-many-phrases': ({ max }: { max: number }) => `A player can say ${max} things in a match.`,
  'phrase-too-soon': 'Wait a moment before you say more.',
  'reaction-too-soon': 'Someone else has just reacted. Try again.',
  'spectators-only': 'Reactions are for spectators. A player has phrases.',
};

const PLAYERS = {
  'no-such-player': 'There is no such player. One comes into being with the first seat taken.',
  'device-removed': 'This device was removed from its player.',
  'wrong-link-code': ({ minutes }: { minutes: number }) =>
    `That code is wrong or used up. A code works once, for ${minutes} minutes; a recovery key works until a new one is made.`,
  'too-many-devices': ({ max }: { max: number }) =>
    `A player has at most ${max} devices. Remove one first.`,
  'too-many-merges':
    'That player has taken in as many others as it can, so nothing was changed. Use a browser with no matches of its own.',
  'only-device':
    'This is your only device. Make a recovery key first, or nobody could reach your matches.',
  'key-replaced': 'Another recovery key has been made since, so this one does not work.',
  'push-service-unknown': ({ host }: { host: string }) =>
    `This site does not send notifications through ${host}. Its owner can allow that with --push-hosts.`,
  'name-empty': 'name must not be empty.',
  'name-invisible': 'A name needs a letter, a digit or a sign that can be seen.',
  'name-reserved': 'The game uses that name itself. Choose another.',
  'name-rude': 'That name is not allowed where others see it. Choose another.',
  'name-fixed': 'The server’s owner has set your name.',
};

const CHALLENGES = {
  'challenge-self': 'You cannot challenge yourself.',
  'challenges-refused': ({ name }: { name: string }) => `${name} is not taking challenges.`,
  'challenged-already': ({ name }: { name: string }) =>
    `There is a challenge between you and ${name} already, on other terms. It is on the home page.`,
  'too-many-challenges': ({ name }: { name: string }) =>
    `${name} has too many challenges to answer. Try again later.`,
  'challenge-over': 'This challenge is no longer open.',
  'seat-kept': 'That seat is kept for the player who was challenged.',
};

const ARENAS = {
  'no-such-arena': 'There is no such arena. The link may be mistyped, or the arena expired.',
  'no-such-entrant': 'No such player has joined this arena.',
  'host-only': 'Only the arena’s host can do that.',
  'results-host-only': 'Only the arena’s host can download its results.',
  'removed-from-arena': 'The host has removed you from this arena.',
  'not-joined': 'You have not joined this arena.',
  'door-closed': 'The host has closed the door.',
  'arena-full': ({ max }: { max: number }) => `An arena takes at most ${max} players.`,
  'arena-not-started': 'The arena has not started.',
  'too-late-to-join': 'Time is up, so nobody more can join.',
  'time-up': 'Time is up.',
  'empty-trial': 'The bot placed no cell in a trial opening, which would forfeit every match.',
  'arena-paused': 'The host has paused the arena.',
  'arena-over': 'This arena is over.',
};

const CONTESTS = {
  'no-such-contest': 'There is no such contest. The link may be mistyped, or the contest removed.',
  'no-such-entry': 'You cannot read that entry. It may have been replaced by a later one.',
  'contest-host-only': 'Only the contest’s host can do that.',
  'contest-closed': 'The contest is closed, so it takes no more entries.',
  'contest-full': ({ max }: { max: number }) => `A contest takes at most ${max} entries.`,
  'bot-too-large': ({ kilobytes }: { kilobytes: number }) => `A bot is at most ${kilobytes} KB.`,
  'bot-empty': 'The bot is empty.',
};

const tooMany =
  (what: string) =>
  ({ seconds }: { seconds: number }): string =>
    `Too many ${what}. Try again in ${seconds} seconds.`;

const CONNECTION = {
  'commands-per-socket': tooMany('commands'),
  'commands-per-address': tooMany('commands from your network'),
  'reactions-per-socket': tooMany('reactions'),
  'requests-per-address': tooMany('requests from your network'),
  'rooms-per-address': tooMany('new rooms from your network'),
  'players-per-address': tooMany('new players from your network'),
  'challenges-per-player': tooMany('challenges'),
  'failed-lookups': tooMany('wrong codes from your network'),
  'owner-guesses': tooMany('wrong secrets from your network'),
  'owner-page-off': 'This site has no owner’s page.',
  'wrong-owner-secret': 'That is not the owner’s secret.',
  'server-full': 'The server is full.',
  'too-many-sockets': 'There are too many connections from your network.',
  'server-failed': 'The server could not save or load that just now. Try again.',
  'write-conflict': 'Too much is changing at once for that to be saved. Try again.',
  'store-away': ({ store, cause }: { store: string; cause: string }) =>
    `The server cannot use ${store} just now (${cause}). Try again in a moment.`,
  'record-damaged': ({ kind }: { kind: string }) =>
    `This ${kind} was damaged in the server's store. Whoever hosts it can find the cause in the log.`,
  'record-newer': ({ kind, format, known }: { kind: string; format: number; known: number }) =>
    `This ${kind} was saved by a newer P2life (format ${format}; this one reads up to ${known}).`,
  'no-answer': 'The server has not answered.',
  'answer-too-late': 'The server did not answer in time. Try again.',
  'answer-not-ours': 'The answer was not from P2life. Check your connection and try again.',
  'answer-status': ({ status }: { status: number }) => `The server answered ${status}. Try again.`,
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  'connection-closed': 'The connection is closed.',
};

const REPLAYS = {
  'replay-too-large': 'This is too large to be a replay, which is at most 1 MB.',
  'not-a-replay': 'This is not a P2life replay, or it is cut short.',
  'replay-newer': ({ format }: { format: number }) =>
    `This replay was made by a newer P2life (format ${format}).`,
  'replay-extra-rounds': 'The replay has more rounds than its settings.',
  'replay-illegal-move': (p: { round: number; side: Side; fault: PlacementFault }) =>
    `In round ${p.round}, ${p.side}'s placement is illegal: ${sentenceIn(PLACEMENT, p.fault)}`,
  'replay-wrong-result': (p: {
    winner: Side | null;
    reason: string;
    stored: Record<Side, number>;
    played: Record<Side, number>;
  }) =>
    `The stored result (${p.winner ?? 'nobody'} by ${p.reason}, ${p.stored.blue} to ${p.stored.orange}) is not what the rounds give (${p.played.blue} to ${p.played.orange}).`,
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
