import type { Level } from '../../shared/bots/bot.ts';
import type { Mode } from '../../shared/match/modes.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { roughDuration } from '../../shared/text/quantities.ts';
import { levelName, MODE_NAMES } from '../match/labels.ts';
import { TERM_LABELS } from '../match/terms.ts';
import { joinDetails } from '../players/MatchLink.tsx';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'bot-duel': ({ level }: { level: Level }) => `${levelName(level)}, in a Duel of one round.`,
  'bot-campaign': ({ level, rounds }: { level: Level; rounds: number }) =>
    `${levelName(level)}, in a Campaign of ${rounds} rounds.`,
  'is-shuffled': 'The start is shuffled.',
  'practice-duel': ({ level }: { level: Level }) =>
    `${levelName(level)}, in a practice Duel: a live forecast and hints.`,
  'practice-campaign': ({ level }: { level: Level }) =>
    `${levelName(level)}, in a practice Campaign: a live forecast and hints.`,
  'bot-rated': ({ level }: { level: Level }) =>
    `${levelName(level)}, in a rated Campaign: a clock, no hints, and leaving loses.`,

  'no-server': 'The server cannot be reached. Trying again…',
  'works-offline': 'Meanwhile the computer, puzzles and Solo Life work without it.',

  'featured-running': 'Live: watch this match',
  'featured-placing': 'Live, placing in secret: watch this match',
  'own-featured-running': 'Live: back to your match',
  'own-featured-placing': 'Live, placing in secret: back to your match',

  // The details under a room's line in a list. Each stands alone, between dots.
  ...TERM_LABELS,
  mode: ({ mode }: { mode: Mode }) => MODE_NAMES[mode],
  rated: 'Rated',
  'rated-at': ({ rating }: { rating: number }) => `Rated ${rating}`,
  'by-days': 'by days',
  'lobby-round': ({ round, rounds }: { round: number; rounds: number }) =>
    `round ${round} of ${rounds}`,
  watching: ({ count }: { count: number }) => `${count} watching`,
  'seat-round': ({ round, rounds }: { round: number; rounds: number }) =>
    `Round ${round} of ${rounds}`,
  'rematch-received': 'You are offered a rematch',
  'rematch-offered': 'You offered a rematch',
  'nobody-joined': 'Nobody has joined yet',
  'opponent-seated': 'Your opponent has sat down',
  'search-paused': 'Quick match looks only while its page is open',
  'challenge-open': ({ name }: { name: string }) => `You challenged ${name}`,
  'challenge-accepted': ({ name }: { name: string }) => `${name} accepted`,
  'challenger-awaited': 'It starts when you are both there',
  'challenge-declined': ({ name }: { name: string }) => `${name} declined`,
  'challenge-expired': ({ name }: { name: string }) => `${name} did not answer`,
  'challenge-withdrawn': 'The challenge was withdrawn',
  'time-left': ({ ms }: { ms: number }) => `${roughDuration(ms)} left`,

  'action-watch': 'Watch',
  'action-wait': 'Waiting',
  'action-resume': 'Resume',
  'action-start': 'Start',
  'action-move': 'Your move',
  'action-rematch': 'Rematch?',
};

export type HomeMessage = MessageIn<typeof SENTENCES>;
export const homeText = textFrom(SENTENCES);

export function detailsText(details: readonly HomeMessage[]): string {
  return joinDetails(...details.map((detail) => homeText(detail)));
}
