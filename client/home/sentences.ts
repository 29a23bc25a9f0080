import type { Mode } from '../../shared/match/modes.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { roughDuration } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { MODE_NAMES } from '../match/labels.ts';
import { TERM_LABELS } from '../match/terms.ts';
import { joinDetails } from '../players/MatchLink.tsx';
import { textFrom } from '../ui/text.ts';

interface BotMatch {
  /** The level's number. */
  level: number;
  rounds: number;
}

interface Round {
  round: number;
  rounds: number;
}

interface Named {
  name: string;
}

const SENTENCES = {
  'bot-duel': (p: BotMatch) => t('Level {level}, in a Duel of one round.', p),
  'bot-campaign': (p: BotMatch) =>
    t('Level {level}, in a Campaign of {rounds, plural, one {# round} other {# rounds}}.', p),
  'is-shuffled': t('The start is shuffled.'),
  'practice-duel': (p: BotMatch) =>
    t('Level {level}, in a practice Duel: a live forecast and hints.', p),
  'practice-campaign': (p: BotMatch) =>
    t('Level {level}, in a practice Campaign: a live forecast and hints.', p),
  'bot-rated': (p: BotMatch) =>
    t('Level {level}, in a rated Campaign: a clock, no hints, and leaving loses.', p),

  'no-server': t('The server cannot be reached. Trying again…'),
  'works-offline': t('Meanwhile the computer, puzzles and Solo Life work without it.'),

  'featured-running': t('Live: watch this match'),
  'featured-placing': t('Live, placing in secret: watch this match'),
  'own-featured-running': t('Live: back to your match'),
  'own-featured-placing': t('Live, placing in secret: back to your match'),

  // The details under a room's line in a list. Each stands alone, between dots.
  ...TERM_LABELS,
  mode: ({ mode }: { mode: Mode }) => MODE_NAMES[mode],
  rated: t('Rated'),
  'rated-at': (p: { rating: number }) => t('Rated {rating}', p),
  'by-days': t('by days'),
  'lobby-round': (p: Round) => t('round {round} of {rounds}', p),
  watching: (p: { count: number }) => t('{count, plural, one {# watching} other {# watching}}', p),
  'seat-round': (p: Round) => t('Round {round} of {rounds}', p),
  'rematch-received': t('You are offered a rematch'),
  'rematch-offered': t('You offered a rematch'),
  'nobody-joined': t('Nobody has joined yet'),
  'opponent-seated': t('Your opponent has sat down'),
  'search-paused': t('Quick match looks only while its page is open'),
  'challenge-open': ({ name }: Named) => t('You challenged {name}', { name: shownName(name) }),
  'challenge-accepted': ({ name }: Named) => t('{name} accepted', { name: shownName(name) }),
  'challenger-awaited': t('It starts when you are both there'),
  'challenge-declined': ({ name }: Named) => t('{name} declined', { name: shownName(name) }),
  'challenge-expired': ({ name }: Named) => t('{name} did not answer', { name: shownName(name) }),
  'challenge-withdrawn': t('The challenge was withdrawn'),
  'time-left': ({ ms }: { ms: number }) => t('{duration} left', { duration: roughDuration(ms) }),

  'action-watch': tIn('a match', 'Watch'),
  'action-wait': t('Waiting'),
  'action-resume': t('Resume'),
  'action-start': tIn('a match', 'Start'),
  'action-move': t('Your move'),
  'action-rematch': t('Rematch?'),
};

export type HomeMessage = MessageIn<typeof SENTENCES>;
export const homeText = textFrom(SENTENCES);

export function detailsText(details: readonly HomeMessage[]): string {
  return joinDetails(...details.map((detail) => homeText(detail)));
}
